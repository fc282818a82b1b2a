import type { Model, Objective, Piece, State } from "./state.ts";

// Each field is named, in the order of the record's constructor. Spreads would give copies hidden classes of their own,
// which slows down all the code that reads them.

export function copyModel(model: Model): Model {
  return {
    id: model.id,
    name: model.name,
    side: model.side,
    card: model.card,
    quality: model.quality,
    status: model.status,
    morale: model.morale,
    hidden: model.hidden,
    activated: model.activated,
    at: model.at,
    radius: model.radius,
    elevation: model.elevation,
    contacts: model.contacts,
    inside: model.inside,
    effects: model.effects,
    spent: model.spent,
    recovering: model.recovering,
    haunt: model.haunt,
    revealedIn: model.revealedIn,
    corroded: model.corroded,
    heldBy: model.heldBy,
  };
}

function copyPiece(piece: Piece): Piece {
  const { id, name, is, shape, height, quality, rules, gained, patch, rituals } = piece;
  return { id, name, is, shape, height, quality, rules, gained, patch, rituals };
}

function copyObjective(objective: Objective): Objective {
  const { id, name, kind, status, at, radius, elevation, controller, contested, heldBy, burn, burnedBy, rules } =
    objective;
  return { id, name, kind, status, at, radius, elevation, controller, contested, heldBy, burn, burnedBy, rules };
}

export function cloneState(state: State): State {
  return {
    round: state.round,
    turn: state.turn,
    first: state.first,
    board: state.board,
    sides: state.sides.map((side) => ({ ...side })),
    models: state.models.map(copyModel),
    terrain: state.terrain.map(copyPiece),
    objectives: state.objectives.map(copyObjective),
    activation: state.activation,
    active: state.active && { ...state.active },
    victory: state.victory,
    options: state.options,
    schedule: state.schedule,
    result: state.result,
    meleeThisRound: state.meleeThisRound,
    ending: state.ending,
    created: state.created,
  };
}
