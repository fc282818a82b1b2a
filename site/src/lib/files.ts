const MEGABYTE = 1024 * 1024;

/** Hands the reader a file to keep. */
export function downloadFile(name: string, text: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name.replace(/[\\/:*?"<>|]+/g, "-");
  link.click();
  // Safari reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A chosen file's text, in UTF-8, UTF-16 or Windows-1252. Throws, naming the file, if it is huge, empty or binary. */
export async function readFileText(file: File, limitInMegabytes = 5): Promise<string> {
  if (file.size > limitInMegabytes * MEGABYTE) {
    throw new Error(`${file.name}: the file is larger than the limit of ${limitInMegabytes} MB.`);
  }
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.trim() === "") throw new Error(`${file.name}: the file is empty.`);
  if (text.includes("\0")) throw new Error(`${file.name}: this is not a text file.`);
  return text;
}

/** What to tell the reader about something that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
