/** "1 error", "2 errors". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A text with each line moved to the right. */
export function indented(text: string, by = "  "): string {
  return text.replace(/^(?=.)/gm, by);
}
