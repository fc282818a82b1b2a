export { type BookSources, parseSound } from "../read-source.ts";
export { readBook, readShelf } from "./books.ts";
export { isFolder, listFiles, onFile, readTextFile } from "./files.ts";
export { readShelfInGit } from "./git.ts";
export { createFile, explainFileError, updateFile, writeAtomically } from "./write-file.ts";
