/** A doc comment: Markdown for the description and for each block tag. */
export interface Documentation {
  readonly summary: string;
  readonly tags: readonly { readonly label: string; readonly text: string }[];
}

/** One signature of an export, or one of its members or parameters. */
export interface ApiLine extends Documentation {
  readonly code: string;
}

export interface ApiSymbol {
  readonly name: string;
  readonly kind: "Function" | "Class" | "Constant" | "Type";
  readonly signatures: readonly ApiLine[];
  readonly members: readonly ApiLine[];
}

export interface ApiModule extends Documentation {
  readonly slug: string;
  /** What to import it as. */
  readonly specifier: string;
  readonly symbols: readonly ApiSymbol[];
}
