import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { Unzip, UnzipInflate } from "fflate";
import { InputError } from "../core/index.ts";
import { LIMITS, refusePast } from "../limits.ts";

const WANTED = /^word\/(document|styles|numbering|footnotes)\d?\.xml$/;
/** Deflate grows data about a thousandfold at most, so one step overshoots the limit by a few megabytes. */
const STEP = 4096;

/** The XML parts of a Word document that hold its text, by name: `document`, `styles`, `numbering`, `footnotes`. */
export function readParts(bytes: Uint8Array, file: string): Map<string, XmlElement> {
  const texts = new Map<string, string>();
  let [size, open] = [0, 0];
  const unzip = new Unzip((entry) => {
    const name = WANTED.exec(entry.name)?.[1];
    if (!name) return;
    const decoder = new TextDecoder();
    let text = "";
    open++;
    // The sizes that an archive states may be false, so what comes out is counted.
    entry.ondata = (fault, chunk, isLast) => {
      if (fault) throw fault;
      size += chunk.length;
      refusePast(size, LIMITS.unpackedBytes, "bytes or more of text once unpacked", { file });
      text += decoder.decode(chunk, { stream: !isLast });
      if (!isLast) return;
      texts.set(name, text);
      open--;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP)
      unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (open > 0) throw damaged(file);
    return new Map([...texts].map(([name, text]) => [name, parseXml(text).root ?? new XmlElement("")]));
  } catch (fault) {
    throw fault instanceof InputError ? fault : damaged(file);
  }
}

/** The error for a document that cannot be taken apart. */
export function damaged(file: string): InputError {
  return new InputError("damaged-file", "This Word document is damaged or cut off. Save it again.", { file });
}

/** An element's name without its prefix. */
export function nameOf(element: XmlElement): string {
  return element.name.slice(element.name.indexOf(":") + 1);
}

/** The elements directly inside one, or those of them with a name. */
export function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || nameOf(child) === name),
  );
}

/** The first element at the end of a path of names. */
export function find(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => childrenOf(parent, name)[0], element);
}

/** An attribute, whatever its prefix. */
export function attributeOf(element: XmlElement | undefined, name = "val"): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([key]) => key.endsWith(`:${name}`))?.[1];
}
