const MEGABYTE = 1024 * 1024;

/** Hands the reader a file to keep. */
export function downloadFile(name: string, content: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[\\/:*?"<>|]+/g, "-");
  link.click();
  // Safari reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A chosen file's text, in UTF-8, UTF-16 or Windows-1252. Throws, naming the file, if it is huge, empty or binary. */
export async function readFileText(file: File, limitInMegabytes = 5): Promise<string> {
  if (file.size > limitInMegabytes * MEGABYTE) {
    throw new Error(`${file.name}: the file is larger than the limit of ${limitInMegabytes} MB.`);
  }
  const { decodeText } = await import("./decode.ts");
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
  if (text.trim() === "") throw new Error(`${file.name}: the file is empty.`);
  return text;
}

/** What to tell the reader about something that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
