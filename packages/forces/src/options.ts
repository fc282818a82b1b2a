import type { Rules } from "@coffin-canyon/engine";

/** What any reader of forces may be told. */
export interface ReadOptions {
  /** The file's name, for messages. */
  readonly file?: string;
  /** The rules that say which names are defined. The built-in ones, unless given. */
  readonly rules?: Rules;
}
