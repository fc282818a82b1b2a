import type { Warning } from "@coffin-canyon/forces";
import { printMessage } from "../shared.ts";

export function printWarnings(warnings: readonly Warning[]): void {
  for (const { file, line, column, message } of warnings) {
    const place = [file, line, column].filter((part) => part !== undefined).join(":");
    printMessage(`warning: ${place ? `${place}: ` : ""}${message}`);
  }
}
