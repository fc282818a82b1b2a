export { type BookSources, parseSound, readBook, readShelf } from "./books.ts";
export { isFolder, listFiles, onFile, readTextFile } from "./files.ts";
export { readShelfInGit } from "./git.ts";
