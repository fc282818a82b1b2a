/** What UTF-8 looks like after it was read as Windows-1252, Latin-1 or Mac Roman, and the mark of a lost character. */
export const GARBLED =
  /\ufffd|â[€ˆ…†]|Ã[\u00a1-\u00bf—]|Â[\u00a1-\u00bf]|ï»¿|‚Ä[^\s]|(?<!\p{L})â {1,2}[\d¢ ]|(?<=^|\s)\?\d+ (?:die|dice)\b/u;
