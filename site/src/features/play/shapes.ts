/** Whether stored data has all that a sample has, of the same types. A list's items are held to the sample's first. */
export function isShapedLike(value: unknown, shape: unknown): boolean {
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => isShapedLike(item, shape[0]));
  if (typeof shape !== "object" || shape === null) return typeof value === typeof shape;
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(shape).every(([key, part]) => isShapedLike((value as Record<string, unknown>)[key], part));
}
