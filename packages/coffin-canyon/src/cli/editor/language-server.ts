import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Diagnostic } from "@coffin-canyon/rulebook";
import { InputError, type Position } from "@coffin-canyon/rulebook/core";
import { type BookSources, readShelf } from "@coffin-canyon/rulebook/node";
import protocol, { type Diagnostic as EditorDiagnostic, type Range } from "vscode-languageserver/node.js";
import type { CommonOptions } from "../shared.ts";
import { checkShelf } from "./findings.ts";
import { lockedFolderOf } from "./locks.ts";

/** Typing is answered once it pauses. */
const PAUSE_MILLISECONDS = 100;

/** The command `lsp`: shows the findings of `check` for the book of each open file, unsaved changes included. */
export function serve(options: CommonOptions): void {
  const connection = protocol.createConnection(process.stdin, process.stdout);
  const open = new Map<string, { uri: string; text: string }>();
  /** For each book, the files that show findings. */
  const shown = new Map<string, Set<string>>();
  const timers = new Map<string, NodeJS.Timeout>();
  let queue = Promise.resolve();

  const uriOf = (file: string): string => open.get(file)?.uri ?? pathToFileURL(file).href;
  const publish = async (path: string): Promise<void> => {
    const inBook = [...open.keys()].filter((file) => bookOf(file) === path);
    const texts = new Map([...open].map(([file, { text }]) => [file, text]));
    const found = inBook.length > 0 ? await findingsFor(path, texts, options) : [];
    const flagged = new Set(found.map(({ file }) => file));
    for (const file of new Set([...inBook, ...flagged, ...(shown.get(path) ?? [])])) {
      const diagnostics = found
        .filter((each) => each.file === file)
        .map((each) => forEditor(each, texts.get(file), uriOf));
      await connection.sendDiagnostics({ uri: uriOf(file), diagnostics });
    }
    shown.set(path, flagged);
  };
  const update = (uri: string, text: string | undefined): void => {
    const file = uri.startsWith("file:") ? fileURLToPath(uri) : uri;
    if (text === undefined) open.delete(file);
    else open.set(file, { uri, text });
    const path = bookOf(file);
    const enqueue = (): void => {
      queue = queue.then(() => publish(path)).catch((fault) => connection.console.error(String(fault)));
    };
    clearTimeout(timers.get(path));
    timers.set(path, setTimeout(enqueue, PAUSE_MILLISECONDS));
  };

  connection.onInitialize(() => ({
    capabilities: { textDocumentSync: { openClose: true, change: protocol.TextDocumentSyncKind.Full } },
    serverInfo: { name: "coffin-canyon" },
  }));
  connection.onDidOpenTextDocument(({ textDocument: { uri, text } }) => update(uri, text));
  connection.onDidChangeTextDocument(({ textDocument: { uri }, contentChanges }) =>
    update(uri, contentChanges.at(-1)?.text),
  );
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => update(uri, undefined));
  connection.listen();
}

/** A file is checked with the rest of its book where it lies in one, and otherwise alone. */
function bookOf(file: string): string {
  return lockedFolderOf(file) ?? file;
}

async function findingsFor(
  path: string,
  texts: ReadonlyMap<string, string>,
  options: CommonOptions,
): Promise<readonly Diagnostic[]> {
  try {
    const alone = texts.get(path);
    const saved: BookSources[] =
      alone === undefined ? (await readShelf(path)).slice(0, 1) : [{ path, sources: [{ file: path, text: alone }] }];
    const shelf = saved.map((book) => ({
      ...book,
      sources: book.sources.map(({ file, text }) => ({ file, text: texts.get(resolve(file)) ?? text })),
    }));
    return (await checkShelf(shelf, options)).diagnostics;
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    // An editor also opens notes and new files, which are not faulty rulebooks.
    if (fault.code === "empty-file" || fault.code === "not-a-rulebook") return [];
    const { file = path, line = 1, column = 1 } = fault.place;
    return [
      { code: fault.code, severity: "error", message: fault.reason, fix: "Mend this first.", file, line, column },
    ];
  }
}

function forEditor(finding: Diagnostic, text: string | undefined, uriOf: (file: string) => string): EditorDiagnostic {
  const { code, severity, message, fix, line, column, related = [] } = finding;
  const word = /^\S+/.exec(text?.split(/\r\n?|\n/, line)[line - 1]?.slice(column - 1) ?? "")?.[0] ?? " ";
  return {
    range: rangeAt(finding, (finding.words ?? word).length),
    severity: severity === "error" ? protocol.DiagnosticSeverity.Error : protocol.DiagnosticSeverity.Warning,
    code,
    source: "coffin-canyon",
    message: `${message}\n${fix}`,
    relatedInformation: related.map((place) => ({
      location: { uri: uriOf(place.file), range: rangeAt(place, 1) },
      message: "The other place.",
    })),
  };
}

function rangeAt({ line, column }: Position, length: number): Range {
  return { start: { line: line - 1, character: column - 1 }, end: { line: line - 1, character: column - 1 + length } };
}
