// Phrases that say the same as others which the grammar knows. They are tried on a rule that does not
// read as written. A pattern is a regular expression over whole words, in the spellings of ../lexicon.ts, and `$1` keeps
// its first group. Each must be true wherever it fits: none may drop a word that changes the meaning.

export type Paraphrase = readonly [pattern: string, plain: string];

export const N = String.raw`(?:[\d.]+|x|(?:\d+ )?d[36])`;
export const INCHES = `${N} inches`;
export const MODAL = "(?:can|cannot|may|must|will|should)";
export const STAT = "(?:damage|defense|quality|movement|range)";
export const TESTED = "(?:morale|quality)";
export const KIND = "(?:melee|ranged)";
export const STATUS = "(?:pinned|poisoned|exposed|suppressed|shaken|panicked)";
export const MARKED = `(?:the |an? |its )?${STATUS}(?: status| condition| state| marker| token)?`;
export const TRAIT = "(?:hazardous|unstable|choking|burning|tainted|haunted|sacred|difficult)";
export const TYPE = "(?:grunt|brute|mystic|shooter|cavalry|specialist|leader|hero|titan|mechan)";
export const SELF = "(?:this model|it|he|she)";
export const OWN = "(?:this model 's|its|her|their)";
export const WHEN = "(?:when|if|after|once|time)";
export const FOE = "(?:an enemy(?: model)?|a model|the target|its target)";
export const SPAN = "(?:activation|round|game)";
/** The end of a clause. */
export const PAUSE = "(?= $| [,:;)])";
/** Some words within one clause. */
export const SOME = "[^,:;•()]+?";
