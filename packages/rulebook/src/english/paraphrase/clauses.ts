import { INCHES, KIND, OWN, type Paraphrase, SELF, SOME, SPAN, TESTED } from "./pieces.ts";

/** Whom an attack is on and how soon, where only a bonus follows. */
const AGAINST_ONE = `(?:made )?(?:against|on|that targets|targeting) (this model|that model|the chosen model|it)(?: (this round))?(?= (?:rolls|gets|gains|has|suffers|loses|deals|is at) )(?!.* (?:${SPAN}|next) )`;

/** Clauses in another order. */
export const CLAUSES: readonly Paraphrase[] = [
  [
    `^while (an? ${SOME}) is ((?:within|adjacent|engaged|in) ${SOME}) , (each time|when) that (?:model|enemy|friend)`,
    "$3 $1 that is $2",
  ],
  [
    `neither (${SOME}) nor (${SOME}) (?:protects?|applies|apply|helps?|works?|counts?) against`,
    "$1 and $2 do not apply against",
  ],
  [`^(${TESTED} tests) are (automatically|always) passed by (this model)`, "$3 $2 passes $1"],
  [`^(${TESTED} tests) are (automatically|always) failed by (this model)`, "$3 $2 fails $1"],
  ["(?<=(?:cannot (?:use|claim|benefit from)) (?:cover|dodge|armored) against )(this model)(?! 's)", "$1 's attacks"],
  [
    `^damage (?:dealt|done) to (this model) by (?!.*attack)(${SOME}) is reduced(?= by )`,
    "when $1 would take damage from $2 , reduce that damage",
  ],
  [`^if (${SOME}) by the end of (its activation|the round)`, "at the end of $2 , if $1"],
  ["(?<=^after .* if )the attack (?:missed|misses|did not hit)", "the attack is not a hit"],
  ["(?<=^after .* if )the attack hit", "the attack is a hit"],
  [`(?<=^|[,:] )((?:each|every) ${SOME}) (?:rolls|must roll) (?:a|1) (?:d6|die)(?= $| :)`, "roll a d6 for $1"],
  [`(?<=^|[,:] )((?:each|every) ${SOME}) rolls (?:a|1) (?:d6|die) and`, "roll a d6 for $1 , and that model"],
  [
    `^(${OWN} (?:${KIND} )?(?:attacks|shots)) (\\S+) (?:any|the|every|each) (?:target|model) (?:that )?they hit`,
    "when $1 hits , $2 the target",
  ],
  [
    `^(${OWN} (?:${KIND} )?(?:attacks|shots)) (\\S+) (?:any|the|every|each) (?:target|model) (?:that )?they (?:damage|wound)`,
    "when $1 damages , $2 the target",
  ],
  [`^if both (this model) and ((?:the|its) target) (?:are|is) (${SOME}) ,`, "if $1 is $3 and $2 is $3 ,"],
  [`^if neither (this model) nor ((?:the|its) target) (is|has) (${SOME}) ,`, "if $1 $3 not $4 and $2 $3 not $4 ,"],
  [
    "at the end of (?:each|any|every|an) activation (?:in|during) which(?= (?:it|this model) )",
    "at the end of its activation if",
  ],
  ["at the end of (?:each|any|every|a) round (?:in|during) which(?= (?:it|this model) )", "at the end of the round if"],
  [
    `^(?:all |any |every |each )?morale tests? (?:that )?(?:an enemy takes|enemies take|(?:taken|made) by enemies) (within ${INCHES}(?: of this model)?)`,
    "morale tests taken by enemies $1",
  ],
  [`^if (this model) (passes|fails) (a quality test) ,`, "$1 takes $3 : if it $2 ,"],
  [`^(this model) and (1 ${SOME}) each (\\S+ ${SOME})(?= $)`, "$2 $3 , and $1 $3"],
  [`(?<=against the next (?:${KIND} )?attack )(?:made against|against|that targets) (?:it|this model)`, ""],
  [`(?<=^|[,:] )the next attack ${AGAINST_ONE}`, "the next time $1 is targeted $2 , the attacker"],
  [`(?<=^|[,:] )the next (${KIND} attack) ${AGAINST_ONE}`, "the next time $2 is targeted by a $1 $3 , the attacker"],
  [`against the next attack(?= $| this round| until)`, "the next time it is targeted"],
  [`against the next (${KIND} attack)(?= $| this round| until)`, "the next time it is targeted by a $1"],
  [
    `^enemy (attacks|${KIND} attacks) deal (\\d+ (?:less|more)) damage to (friends ${SOME})(?= $)`,
    "$3 take $2 damage from $1",
  ],
  [
    `^if (the model|${SELF}) (charged|moved) and (?:then )?(hits|attacks)(?: (${SOME}))? ,`,
    "when $1 $3 $4 , if it $2 ,",
  ],
];
