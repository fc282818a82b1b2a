// The parser reads one character for each word. The grammar's own words are numbered from here.
export const FIRST_WORD_CODE = 0x4e00;
/** Any word that the grammar does not hold, which may yet be part of a name. */
export const OTHER_WORD = "?";
