import { type Command, InvalidArgumentError, Option } from "commander";
import { type CommonOptions, collect } from "../shared.ts";

export interface DiceOptions extends CommonOptions {
  readonly seed?: string;
  readonly dice?: number[];
}

export interface SizeOptions extends DiceOptions {
  readonly large?: boolean;
  readonly count?: string;
}

export interface BoardOptions extends DiceOptions {
  readonly model?: string[];
  readonly coffin?: string[];
  readonly centre?: string;
  readonly bounce?: string;
}

export interface PartyOptions extends DiceOptions {
  readonly heroes: number;
  readonly own?: string[];
  readonly after?: string;
}

export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function words(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

export function numbers(text: string): number[] {
  if (words(text).every((word) => /^\d{1,4}$/.test(word))) return words(text).map(Number);
  throw new InvalidArgumentError("Give whole numbers, such as 2,5,1.");
}

export function withDice(command: Command): Command {
  return command.option("--dice <faces>", "use the faces that you rolled, in order, such as 2,5,1", numbers);
}

export function withSeedOrDice(command: Command): Command {
  return withDice(command).addOption(new Option("--seed <seed>", "make the dice repeatable").conflicts("dice"));
}

export function withHeroes(command: Command): Command {
  return command.requiredOption("--heroes <number>", "how many Heroes play", wholeNumber);
}

export function withSize(command: Command): Command {
  return command
    .option("--large", "the Grave Robbers' Enemy Type is Large")
    .option("--count <number or die>", "how many attack where the table is illegible (ruling three-four-heroes)");
}

export function withPlacing(command: Command): Command {
  return command
    .option("--model <spaces>", "where models stand, such as C5,D5 (repeatable)", collect)
    .option("--centre <space>", "which of the spaces tied for the middle takes the first Coffin")
    .option("--bounce <directions>", "your Bounce diagram from 1 up, such as nw,n,ne,e,se,s,sw,w");
}
