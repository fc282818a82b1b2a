import type { Model, Objective, Piece, Side, State } from "./state.ts";
import { mapped } from "./uniform.ts";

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

function copySide(side: Side): Side {
  const { id, name, edge, zone, monsters, spareParts, points, withdrew } = side;
  return { id, name, edge, zone, monsters, spareParts, points, withdrew };
}

export function cloneState(state: State): State {
  return {
    round: state.round,
    turn: state.turn,
    first: state.first,
    board: state.board,
    sides: mapped(state.sides, copySide),
    models: mapped(state.models, copyModel),
    terrain: mapped(state.terrain, copyPiece),
    objectives: mapped(state.objectives, copyObjective),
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
