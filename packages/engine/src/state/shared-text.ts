/**
 * The one shared copy of a text, which is what a property's name always is. Rule code compares ids and tags at every
 * step, and shared texts compare at once rather than letter by letter.
 */
export function sharedText(text: string): string {
  return Object.keys({ [text]: null })[0] as string;
}

/** Puts the shared copy in place of each text in some data. */
export function withSharedText<Data>(data: Data): Data {
  if (typeof data === "string") return sharedText(data) as Data;
  if (typeof data !== "object" || data === null || Object.isFrozen(data)) return data;
  const parts = data as Record<string, unknown>;
  for (const key of Object.keys(parts)) parts[key] = withSharedText(parts[key]);
  return data;
}
