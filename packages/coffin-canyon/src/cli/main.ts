import { InputError } from "@coffin-canyon/rulebook/core";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addCampaignCommands } from "./campaign/index.ts";
import { addEditorCommands } from "./editor/index.ts";
import { addForceCommands } from "./forces/index.ts";
import { addGraveCoffinsCommands } from "./grave-coffins/index.ts";
import { addOddsCommands } from "./odds/index.ts";
import { addSearchCommand } from "./search/index.ts";
import { EXIT_BAD_CALL, printMessage } from "./shared.ts";
import { addSimulateCommands } from "./simulate/index.ts";
import { warnOfStaleBuild } from "./stale-build.ts";

const program = new Command("coffin-canyon")
  .description("Unofficial rules engine and reference for Coffin Canyon.")
  .version(manifest.version)
  .addHelpText("after", "\nEach command takes --help and --json.\n\nExample:\n  coffin-canyon rule brutal blow")
  .helpCommand("help [command]", "Show the help for a command.")
  .hook("preAction", (_, command) => warnOfStaleBuild(command))
  .exitOverride()
  .showHelpAfterError("(add --help for usage)");

addEditorCommands(program);
addSearchCommand(program);
addOddsCommands(program);
addSimulateCommands(program);
addForceCommands(program);
addCampaignCommands(program);
addGraveCoffinsCommands(program);

// A reader that closes the pipe early, as `head` does, is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_CALL;
  } else if (error instanceof InputError) {
    printMessage(`error: ${error.message}`);
    process.exitCode = EXIT_BAD_CALL;
  } else {
    throw error;
  }
}
