import type { Draft } from "coffin-canyon/workshop";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { href } from "../../../lib/href.ts";
import { isDrafts, LONGEST_NAME } from "./library.ts";

// A link is `#rules=`, a version, a dot, and deflated JSON in URL-safe base 64. A fragment never reaches a server.
const PREFIX = "#rules=";
const VERSION = 1;
const MOST_BYTES = 1_000_000;
const MOST_CHARACTERS = 300_000;
const MOST_RULES = 500;

export interface Shared {
  readonly name: string;
  readonly drafts: readonly Draft[];
}

export const bare = ({ id, kind, markdown }: Draft): Draft => ({ id, kind, markdown });

const withPlainLines = (draft: Draft): Draft => ({ ...bare(draft), markdown: draft.markdown.replace(/\r\n?/g, "\n") });

/** Undefined for a set that is too large for a link. */
export function toLink({ name, drafts }: Shared): string | undefined {
  const bytes = strToU8(JSON.stringify({ name, drafts: drafts.map(bare) }));
  const text = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  if (bytes.length > MOST_BYTES || text.length > MOST_CHARACTERS || drafts.length > MOST_RULES) return undefined;
  const safe = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${href("/workshop/")}${PREFIX}${VERSION}.${safe}`;
}

/** The house rules that a fragment holds, undefined if it holds none, or else what to tell the reader. */
export function fromLink(hash: string): Shared | string | undefined {
  if (!hash.startsWith(PREFIX)) return undefined;
  const [, version, text = ""] = /^(\d+)\.([\w-]+)/.exec(hash.slice(PREFIX.length)) ?? [];
  if (Number(version) > VERSION) return "This link was made by a newer version of the site, so it was not opened.";
  if (text.length > MOST_CHARACTERS) return "This link is too long to open. Ask for the house rules as a file.";
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    // What does not fit is cut off, and so is no JSON.
    const { name, drafts } = JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) })));
    if (typeof name === "string" && isDrafts(drafts) && drafts.length <= MOST_RULES)
      return { name: name.slice(0, LONGEST_NAME), drafts: drafts.map(withPlainLines) };
  } catch {
    // Text that cannot be unpacked is as damaged as a wrong field.
  }
  return "This link is damaged or cut short, so it was not opened. Ask for it again, or for the file.";
}
