import type { Command } from "commander";

export function addForceCommands(_program: Command): void {}
