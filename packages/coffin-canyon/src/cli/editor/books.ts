import { book as coffinCanyon } from "@coffin-canyon/definitions/book";
import { book as graveCoffins } from "@coffin-canyon/definitions/grave-coffins-book";
import type { Book } from "@coffin-canyon/rulebook/core";
import type { Game } from "../load-rules.ts";

/** The books that this build was made from. */
export const BUILT_IN: Readonly<Record<Game, Book>> = { "coffin-canyon": coffinCanyon, "grave-coffins": graveCoffins };
