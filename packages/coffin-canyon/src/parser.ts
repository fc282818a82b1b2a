export { parseBook, readExamples, type Source } from "@coffin-canyon/rulebook";
