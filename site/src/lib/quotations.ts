/** How a page quotes a rule: by its lead unless told, and with the default reading of some of its rulings. */
export interface Quotation {
  readonly rule: string;
  readonly text?: "lead" | "whole" | "none";
  readonly rulings?: readonly string[];
  /** Quotes each ruling by its default option alone, where the rest only introduces the options. */
  readonly isOutcomeOnly?: boolean;
}

export const whole = (rule: string, ...rulings: string[]): Quotation => ({ rule, text: "whole", rulings });
export const ruled = (rule: string, ...rulings: string[]): Quotation => ({ rule, rulings });
/** For a rule whose own words settle nothing. */
export const rulingOn = (rule: string, ...rulings: string[]): Quotation => ({ rule, text: "none", rulings });
export const outcomeOf = (quotation: Quotation): Quotation => ({ ...quotation, isOutcomeOnly: true });
