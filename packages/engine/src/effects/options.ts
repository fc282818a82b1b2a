import type { Amount, Deed } from "@coffin-canyon/rulebook/core";
import type { ChoiceOption } from "../play/choices.ts";
import { amountOf, modelAs, type Scene } from "./scene.ts";
import { statusName } from "./statuses.ts";

function figure(amount: Amount | "all", scene: Scene): string {
  if (typeof amount !== "object") return `${amount}`;
  if (amount.of === "x" || amount.of === "movement") return `${amountOf(amount, scene)}`;
  return `${amount.times === 1 ? "" : amount.times}${amount.of.toUpperCase()}${amount.plus ? `+${amount.plus}` : ""}`;
}

function gift({ gives: [clause] }: Extract<Deed, { do: "grant" }>, scene: Scene): string {
  const effect = clause?.when === "always" ? clause.effects[0] : undefined;
  if (effect?.do === "has") return `gains ${scene.play.rules.nameOf(effect.ability)}`;
  if (effect?.do === "cannot") return `cannot ${effect.what.replaceAll("-", " ")}`;
  if (effect?.do !== "dice" && effect?.do !== "modify") return "gains the lasting effect";
  const amount = figure(effect.amount, scene);
  return `has ${amount.startsWith("-") ? amount.replace("-", "−") : `+${amount}`} ${effect.do === "dice" ? "dice" : statusName(effect.stat)}`;
}

function inWords(deed: Deed, scene: Scene): string {
  const { who = "self" } = deed;
  const name = typeof who === "string" ? (modelAs(who, scene)?.name ?? "it") : "each model affected";
  switch (deed.do) {
    case "damage":
      return `${name} takes ${figure(deed.amount, scene)} damage`;
    case "restore":
      return `${name} regains ${figure(deed.amount, scene)} Quality`;
    case "prevent":
      return `prevent ${figure(deed.amount, scene)} damage`;
    case "test":
      return `${name} tests ${statusName(deed.of)}`;
    case "status":
      return `${name} is ${statusName(deed.id)}`;
    case "cure":
      return `${name} is no longer ${deed.ids.map(statusName).join(" or ")}`;
    case "grant":
      return `${name} ${gift(deed, scene)}`;
    case "move":
    case "push":
    case "pull":
      return `${deed.do} ${name} ${figure(deed.inches, scene)} inches`;
    case "attack":
    case "destroy":
      return `${deed.do} ${name}`;
    case "add-trait":
      return `the ground turns ${statusName(deed.trait)}`;
    case "if":
      return deed.effects.map((effect) => inWords(effect, scene)).join(", and ");
    default:
      return deed.do.replaceAll("-", " ");
  }
}

/** The options of a choice between effects. */
export function optionsOf(options: readonly (readonly Deed[])[], scene: Scene): ChoiceOption[] {
  return options.map((deeds, index) => {
    const words = deeds.map((deed) => inWords(deed, scene)).join(", and ") || "nothing";
    const id = `option-${index + 1}`;
    return { id, label: `${words.charAt(0).toUpperCase()}${words.slice(1)}` };
  });
}
