import { type Roster, writeRoster } from "coffin-canyon/forces";
import { href } from "../../lib/href.ts";

const VERSION = 1;
const MOST_BYTES = 2_000_000;

/** A description that a shorter one stands in for only makes a link longer. */
function withoutSpare(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return key === "desc_long" && (this.desc_short || this.effect) ? undefined : value;
}

/** An address that holds a whole roster. It is all after the #, so no server sees it. */
export async function linkTo(roster: Roster): Promise<string> {
  const text = JSON.stringify(JSON.parse(writeRoster(roster)), withoutSpare);
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${href("/forces/")}#roster-${VERSION}=${safe}`;
}

/** The text of the roster file in an address's #, if it holds one. */
export async function rosterInLink(hash: string): Promise<string | undefined> {
  const [, version, letters = ""] = /^#roster-(\d+)=([\w-]*)/.exec(hash) ?? [];
  if (version === undefined) return undefined;
  if (Number(version) > VERSION) throw new Error("This link was made by a newer version of the site.");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).text();
  } catch {
    throw new Error(
      size > MOST_BYTES
        ? "This link holds more than a roster can."
        : "This link is damaged or cut short. Ask for it again.",
    );
  }
}
