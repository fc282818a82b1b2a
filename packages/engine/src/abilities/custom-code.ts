import { InputError } from "@coffin-canyon/rulebook/core";
import type { CustomAbility } from "./custom.ts";
import type { Definition } from "./define.ts";

// Apart from `defineAbility`, so that a program that never calls it does not download it.

const code = new WeakMap<CustomAbility, Definition>();

export function keepCode(custom: CustomAbility, definition: Definition): void {
  code.set(custom, definition);
}

export function codeOf(custom: CustomAbility): Definition {
  const definition = code.get(custom);
  if (!definition) throw new InputError("bad-ability", `The ability "${custom?.name}" was not made by defineAbility.`);
  return definition;
}
