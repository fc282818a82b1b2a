/** A number in running text, where a space or a lone comma parts one number from the next. */
export const NUMBER = String.raw`(?:\d{1,3}(?:[,.'’]\d{3})+|\d+(?:\.\d{1,2})?)(?!\d)`;

/** A number that stands by itself, so that `1 000` and `2,5` can only be one. */
export const LONE_NUMBER = String.raw`(?:\d{1,3}(?:[,.'’ ]\d{3})+|\d+(?:[.,]\d{1,2})?)(?!\d)`;

export const POINTS = String.raw`(?:pts?|points?|credits?|cr)\b\.?`;

/** The value of a number that one of the patterns here has matched. */
export function figureOf(written: string): number {
  return Number(written.replace(/[,.'’ ](?=\d{3})/g, "").replace(",", "."));
}

/** The value of a text that is one amount and nothing else, such as `1,000 pts`. */
export function amountIn(text: string): number | undefined {
  const written = new RegExp(String.raw`^\$?(${LONE_NUMBER}) ?(?:${POINTS})?$`, "i").exec(text.trim())?.[1];
  return written === undefined ? undefined : figureOf(written);
}
