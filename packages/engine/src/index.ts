export type { AbilityContext, AttackView, RollView } from "./abilities/context.ts";
export {
  type AbilityHook,
  type AbilitySpec,
  type CustomAbility,
  defineAbility,
  isDescribed,
} from "./abilities/custom.ts";
export { unfollowedTiming } from "./abilities/limits.ts";
export type * from "./actions/action.ts";
export type { Correction, ModelCorrection } from "./actions/correction.ts";
export { actionSchema } from "./actions/schema.ts";
export type { FoundPath, PathOptions, Reach, ReachOptions, Sighting } from "./board/measures.ts";
export { type Bot, BotFault, type BotTurn, type GivenTurn, playBot, randomBot } from "./bots/bot.ts";
export { type BotLevel, botLevels } from "./bots/built-in.ts";
export { searchingBot } from "./bots/searching.ts";
export { brawlerBot, winningBot } from "./bots/winning.ts";
export type * from "./cards/card.ts";
export { formatCard, parseCard } from "./cards/notation.ts";
export { cardSchema, FLAGS, toTag } from "./cards/schema.ts";
export type { ExampleFailure } from "./examples/expectations.ts";
export { type ExampleChange, mendExample } from "./examples/mend.ts";
export {
  type ExampleOffer,
  type ExampleScript,
  type Recording,
  recordExample,
  type ScriptStep,
} from "./examples/record.ts";
export {
  type ExampleChoice,
  type ExampleOptions,
  type ExampleResult,
  type ExampleStepResult,
  runExample,
} from "./examples/run-example.ts";
export { exampleSchema, VERBS } from "./examples/schema.ts";
export { type Marker, markersOf } from "./flow/markers.ts";
export type { Deployment } from "./flow/opening.ts";
export type * from "./game/api.ts";
export { eventSchema } from "./game/event-schema.ts";
export { createGame, loadGame } from "./game/game.ts";
export type { ModelOdds, Preview, PreviewTest } from "./game/preview.ts";
export type { LoadOptions } from "./game/saves/read.ts";
export type { Point } from "./geometry/points.ts";
export type { Rect, Shape } from "./geometry/shapes.ts";
export type { Sight } from "./geometry/sight.ts";
export { atLeast } from "./odds/at-least.ts";
export { type AttackOddsOptions, attackOdds } from "./odds/attack-odds.ts";
export type { Circumstances } from "./odds/circumstances.ts";
export type { Fraction } from "./odds/fraction.ts";
export {
  type FalloutOdds,
  falloutOdds,
  type MoraleOdds,
  moraleOdds,
  type TerrainOdds,
  terrainOdds,
} from "./odds/model-odds.ts";
export type { OddsOptions } from "./odds/scene.ts";
export type { Odds } from "./odds/summary.ts";
export { type AttackSwitches, attackSwitches, type IdleRule, type OddsSwitch } from "./odds/switches.ts";
export type { Answer, Choice, ChoiceOption } from "./play/choices.ts";
export type {
  Aiming,
  Change,
  Citation,
  Declaration,
  EventDetail,
  GameEvent,
  Line,
  ObjectiveChange,
  RollPurpose,
} from "./play/events.ts";
export { explain } from "./play/explain.ts";
export type { Modifier } from "./play/hooks.ts";
export type { Refusal, RefusalCode } from "./play/refusal.ts";
export { type Automation, automation } from "./rules/automation.ts";
export { compiled } from "./rules/bind.ts";
export { needs } from "./rules/read-data.ts";
export { createRules } from "./rules/rules.ts";
export type { Rules, RulesOptions } from "./rules/types.ts";
export { following } from "./rules/warnings.ts";
export { withSupplement } from "./rules/with-supplement.ts";
export { findScenario, scenarios } from "./scenarios/built-in.ts";
export { checkScenario, scenarioNeeds } from "./scenarios/check.ts";
export { type Scenario, type ScenarioSide, type ScenarioUnit, scenarioSchema } from "./scenarios/scenario.ts";
export { readScenario, type ScenarioSetupOptions, scenarioSetup } from "./scenarios/setup.ts";
export type { CardDetails, GameSetup, ModelSetup, ObjectiveSetup, SideSetup, TerrainSetup } from "./setup/setup.ts";
export * from "./simulation/index.ts";
export { adaptationsOf, adaptedTo } from "./state/adaptation.ts";
export type { ObjectiveRules, ScenarioOptions, ScheduledOrder, TerrainRules } from "./state/state.ts";
export type * from "./state/view.ts";
