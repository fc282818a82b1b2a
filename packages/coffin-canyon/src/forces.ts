/**
 * Faction files and rosters: read them, cost them, check them, and get cards for a game.
 *
 * @module
 */
export {
  buildRoster,
  describeReading,
  type Faction,
  type FactionUnit,
  type Limits,
  type Reading,
  type ReadOptions,
  type ReadRosterOptions,
  type Roster,
  type RosterEntry,
  type RosterOptions,
  type RosterPick,
  type RosterPlan,
  type RosterProblem,
  readFaction,
  readRoster,
  type Stats,
  type Traits,
  type UnitOption,
  type UnknownName,
  type Warning,
  writeRoster,
} from "@coffin-canyon/forces";
