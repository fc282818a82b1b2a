/** One thing that happened, and what in the book says so. */
export interface LogEntry {
  /** What happened, in a sentence. */
  readonly text: string;
  /** The id of the rule behind it. */
  readonly rule: string;
  /** The id of the ruling behind it, where the book alone does not settle the matter. */
  readonly ruling?: string;
}

/** A result that explains itself. */
export interface Explained {
  /** What happened, in order. */
  readonly events: readonly LogEntry[];
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
