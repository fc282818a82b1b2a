/** Parts of sentences to offer while typing, each under an opening with which the engine reads it. */
export const ENDINGS: Readonly<Record<string, readonly string[]>> = {
  "This model rolls +1 die": [
    ...["on melee attacks", "on ranged attacks", "on Morale tests", "on all rolls"],
    ...["unless it has moved", "if it charged", "while it is Engaged", "while it is in Cover"],
  ],
  "This model gets +1 Defense": ["against ranged attacks", "against melee attacks"],
  "Once per round, this model": ["may re-roll one die", "may re-roll a failed Morale test"],
  "This model": ["ignores Difficult Terrain", "ignores Cover", "cannot be Pinned", "automatically passes Morale tests"],
  "When this model hits,": ["the target is Pinned", "the target is Poisoned", "push the target 2 inches"],
  "When this model hits, the target": ["must test Morale", "takes 1 damage", "takes D3 damage"],
  "When this model hits, the target rolls −1 die": [
    "until the end of its next activation",
    "until the end of the round",
  ],
  "When this model takes damage,": ["the attacker takes 1 damage"],
  "When this model would take damage,": ["prevent 1 damage"],
  "After this model attacks, it": ["may move 2 inches", "restores 1 Quality"],
};
