/** Sentences that the engine reads, with a bar between the parts that are offered by themselves too. */
const MARKED = [
  "This model rolls +1 die |on melee attacks|.",
  "This model rolls +1 die |on ranged attacks|, |unless it has moved|.",
  "This model rolls +1 die |on Morale tests| |while it is Engaged|.",
  "This model deals +1 damage |if it charged|.",
  "This model deals +1 damage |against Shaken models|.",
  "This model gets +1 Defense |against ranged attacks|.",
  "This model gets +1 Defense |while it is in Cover|.",
  "This model gets +2 Movement.",
  "This model |ignores Difficult Terrain|.",
  "This model |ignores Cover|.",
  "This model |cannot be Pinned|.",
  "This model |automatically passes Morale tests|.",
  "Once per activation, this model |may re-roll one die|.",
  "Once per round, this model |may re-roll a failed Morale test|.",
  "Once per game, |when this model would take damage|, |prevent 1 damage|.",
  "When this model hits in melee, |the target is Pinned|.",
  "When this model hits with a ranged attack, |the target is Poisoned|.",
  "When this model deals damage, |the target must test Morale|.",
  "When this model hits, |the target rolls −1 die| |until the end of its next activation|.",
  "When this model hits in melee, |push the target 2 inches|.",
  "When this model takes damage, |the attacker takes 1 damage|.",
  "When this model destroys an enemy, it |restores 1 Quality|.",
  "When this model is destroyed, |all models within 2 inches| |take 1 damage|.",
  "After this model attacks, it |may move 2 inches|.",
  "At the start of its activation, this model |restores 1 Quality|.",
  "At the end of its activation, |enemy models within 3 inches| |must test Morale|.",
  "At the end of the round, |roll a d6|. On a 5+, this model restores 1 Quality.",
  "Friendly models within 6 inches |roll +1 die on Morale tests|.",
  "Enemy models within 3 inches |roll −1 die on attacks|.",
  "Choose a friendly model within 6 inches. It gets +1 Defense |until the end of the round|.",
  "Choose an enemy model within 6 inches. It |takes D3 damage|.",
];

export const SENTENCES: readonly string[] = MARKED.map((sentence) => sentence.replaceAll("|", ""));

/** What the editor is offered: each sentence, and each marked part. */
export const PHRASES: readonly string[] = [
  ...new Set(MARKED.flatMap((sentence) => sentence.split("|").filter((_, index) => index % 2 === 1))),
  ...SENTENCES,
];
