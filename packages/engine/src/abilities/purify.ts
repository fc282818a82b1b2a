import { removeTrait, replaceTrait } from "../board/ground.ts";
import { pickTrait, traitsOf } from "../effects/ground.ts";
import { ability } from "./define.ts";
import { targeting } from "./targets.ts";

export const purify = ability("purify", {
  x: "range",
  action: targeting({
    wants: "terrain that has a Terrain Trait",
    among: (play) => play.state.terrain.filter((piece) => traitsOf(play, piece).length > 0),
    perform(piece, rule, play, self) {
      const trait = pickTrait(play, self, rule, `Which trait leaves ${piece.name}?`, traitsOf(play, piece));
      if (trait === "haunted") replaceTrait(play, piece, trait, "tainted", rule);
      else if (trait) removeTrait(play, piece, trait, rule);
    },
  }),
});
