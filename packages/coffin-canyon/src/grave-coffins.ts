/**
 * The Grave Robbers mission from Grave Coffins, for Flying Frog Productions' Shadows of Brimstone. Unofficial.
 * It is another game than Coffin Canyon, and none of these rules apply there.
 *
 * @module
 */
export type { DiceSource, ScriptedDice, Seed } from "@coffin-canyon/dice";
export { scriptedDice, seededDice } from "@coffin-canyon/dice";
export type {
  Board,
  BoardChange,
  BoardInput,
  BoardSquare,
  Coffin,
  Cover,
  CoverQuery,
  Direction,
  EnemyCounts,
  EnemySize,
  EpicThreatCard,
  ExampleResult,
  ExampleState,
  Explained,
  Finds,
  GraveRobbers,
  LayChoice,
  LogEntry,
  Mission,
  MissionAction,
  MissionSetup,
  MissionStep,
  Placement,
  PlaceOptions,
  Roll,
  Rules,
  RulesOptions,
  Rulings,
  Search,
  Space,
  Stage,
  StepOptions,
  TableRow,
  Threat,
  ThreatOptions,
  WithRules,
} from "@coffin-canyon/grave-coffins";
export {
  advanceMission,
  boardSquares,
  centreSpaces,
  coverFor,
  createBoard,
  createMission,
  createRules,
  layAllCoffins,
  layChoices,
  layCoffin,
  missionActions,
  placeCoffins,
  readMission,
  rollCommonEnemies,
  runExample,
  scavengeCoffin,
  stepsFrom,
} from "@coffin-canyon/grave-coffins";
export { InputError } from "@coffin-canyon/rulebook/core";
