import { offer } from "../play/choices.ts";
import { announce, type Play } from "../play/play.ts";
import type { Roll } from "../play/subjects.ts";
import { ability } from "./define.ts";

function strikesFirst({ attack }: Roll, play: Play): boolean {
  return attack?.kind === "melee" && (attack.firstMeleeOfRound || attack.revealedIn === play.state.round);
}

export const ambush = ability("ambush", {
  rulings: ["hidden"],
  deploy(self, rule, play) {
    self.hidden ||= offer(play, self, rule, `Deploy ${self.name} Hidden?`);
    play.index?.note(self);
    if (self.hidden) announce(play, rule, self, "deploys Hidden");
  },
  dice(roll, _rule, play, self) {
    if (roll.attack?.kind !== "melee" || roll.attack.revealedIn === null) return false;
    if (!strikesFirst(roll, play))
      return "Ambush's First Strike needs the round of the reveal, or a round's first melee attack";
    const hasBonus = self.card.abilities.some(({ id }) => id === "first-strike");
    return hasBonus ? "First Strike does not stack with itself" : play.rules.numbers.firstStrike.dice;
  },
});
