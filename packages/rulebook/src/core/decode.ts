import { InputError } from "./input-error.ts";

const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["%PDF-", "a PDF"],
  ["PK\x03\x04", "a Word document or another zip archive"],
  ["\xd0\xcf\x11\xe0", "an old Word or Excel document"],
  ["{\\rtf", "Rich Text (RTF)"],
  ["\x1f\x8b", "a gzip archive"],
  ["\x89PNG", "an image"],
  ["\xff\xd8\xff", "an image"],
];
const SAMPLE = 4096;

/**
 * Decodes a file saved as UTF-8, UTF-16 or Windows-1252. `file` is the name to cite.
 *
 * @throws {@link InputError} where it is not text.
 */
export function decodeText(bytes: Uint8Array, file: string): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const kind = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (kind) throw new InputError("not-text", `This is ${kind}, not text. Save it as plain text.`, { file });
  const text = decode(bytes, start);
  const sample = text.slice(0, SAMPLE);
  const controls = sample.replace(/[^\p{Cc}\p{Co}]|[\t\n\v\f\r\u0085\uf0a7\uf0b7]/gu, "").length;
  if (text.includes("\0") || controls > 1 + sample.length / 50) {
    throw new InputError("not-text", "This is a binary file, not text. Save it as plain text.", { file });
  }
  return text;
}

function decode(bytes: Uint8Array, start: string): string {
  const wide = start.startsWith("\xff\xfe")
    ? "utf-16le"
    : start.startsWith("\xfe\xff")
      ? "utf-16be"
      : unmarkedUtf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const text = new TextDecoder("utf-8").decode(bytes);
  // Sound characters beyond ASCII show that it is UTF-8, however damaged; so does a lone fault at the very end.
  if (!text.slice(0, -1).includes("\ufffd") || text.includes("\0")) return text;
  const [faults, sound] = [text.match(/\ufffd/g)?.length ?? 0, text.match(/[\u0080-\ufffc]/g)?.length ?? 0];
  if (sound > faults / 4 || isUtf8(bytes)) return text;
  // Without `stream`, Node 20 and 22 read Windows-1252 as Latin-1 and lose its dashes and quotes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** In UTF-16 every other byte of Latin text is zero. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / (sample.length / 2);
  if (zeros(1) > 0.7 && zeros(0) < 0.1) return "utf-16le";
  return zeros(0) > 0.7 && zeros(1) < 0.1 ? "utf-16be" : undefined;
}
