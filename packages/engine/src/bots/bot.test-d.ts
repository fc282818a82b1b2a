// Never run: `npm run typecheck` is the test.
import type { Action } from "../actions/action.ts";
import { type Bot, type BotTurn, type GivenTurn, randomBot } from "./bot.ts";
import { winningBot } from "./winning.ts";

// Programs written against the first release, whose turn had no `fork`.
interface FirstTurn extends Omit<BotTurn, "fork"> {}
interface NotedTurn extends BotTurn {
  readonly note: string;
}
declare const first: FirstTurn;
declare const noted: NotedTurn;
const byHand: BotTurn = { ...first };
const turnWith = (changes: Partial<BotTurn>): BotTurn => ({ ...byHand, ...changes });
const annotated: Bot = (turn: BotTurn): Action => winningBot(turn);
const spreading: Bot = ({ actions, ...rest }) => annotated({ ...rest, actions: actions.slice(0, 1) });
const asFunction: (turn: BotTurn) => Action = spreading;

export const actions: Action[] = [
  ...[first, noted, byHand].flatMap((turn) => [randomBot(turn), winningBot(turn)]),
  ...[byHand, turnWith({ side: "b" }), { ...first }].flatMap((turn) => [spreading(turn), asFunction(turn)]),
];

export const bySide = { posse: winningBot, gang: randomBot };
bySide.gang = spreading;

// Bots that fork.
const lookAhead = (turn: GivenTurn): Action | undefined => turn.fork({ seed: 1 }).actions()[0];
export const forking: Bot = (turn) => turn.fork().actions()[0] ?? lookAhead(turn) ?? winningBot(turn);
// @ts-expect-error A misspelt name is still caught.
export const misspelt: Bot = (turn) => turn.forks().actions()[0] ?? winningBot(turn);
// @ts-expect-error So is a wrong option.
export const misused: Bot = (turn) => turn.fork({ seed: true }).actions()[0] ?? winningBot(turn);
