import type { Command } from "commander";

export function addOddsCommands(_program: Command): void {}
