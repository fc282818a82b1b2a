import type { Command } from "commander";

export function addGraveCoffinsCommands(_program: Command): void {}
