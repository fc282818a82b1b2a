// Attacks and other rolls, and the phrases that say which of them an effect is for.

Attack
  = "[a/any/each/every/all] hit~ [scored/made/landed] from/with/by" attack:Attack &{ return attack.isNamed && !attack.isHit && !attack.isNext; } { return { ...attack, isHit: true, words: said() }; }
  / start:AttackStart? words:AttackWord* noun:AttackNoun details:AttackDetail* &{ return merge(start, ...words, noun, ...details); }
    { return { ...merge(ATTACK, start, ...words, noun, ...details), words: said() }; }
  / "[a]" word:AttackWord !"die/dice" &{ return word.if; } { return { ...ATTACK, ...word, words: said() }; }

AttackSubject = attack:Attack &{ return attack.isNamed; } { return ref("attack", { attack }); }

AttackStart
  = "this/that" &(AttackWord* AttackNoun) { return { isCurrent: true }; }
  / "[all/each/any of | all]" by:Whose { return { by }; }
  / Only1 "of" by:Whose { return { by }; }
  / "the" &"next/first" { return {}; }
  / "the" { return { isCurrent: true }; }
  / ("a single" / Only1) { return { isSingle: true }; }
  / "a/an/all/any/each/every" { return {}; }

AttackWord
  = "[very] next" { return { isNext: true }; }
  / "first" { return { isFirst: true }; }
  / "melee and/or ranged | ranged and/or melee" { return {}; }
  / Melee { return { if: [attackIs("melee")] }; }
  / "ranged/missile | shooting" &AttackNoun { return { if: [attackIs("ranged")] }; }
  / "ranged" { return { if: [attackIs("ranged")] }; }
  / "charge/charging" &(Melee? AttackNoun) { return { if: [attackIs("charge")] }; }
  / "blast" { return { if: [attackIs("blast")] }; }
  / "incoming" { return { isIncoming: true }; }
  / "enemy" { return { isIncoming: true, isEnemy: true }; }
  / "successful" { return { isHit: true }; }
Melee = "melee | close combat | hand to hand [combat]"

AttackNoun = noun:(
    "attack~ [dice] pool~ | attack~ [roll~/action~] | [to] hit roll~ | roll~ to hit" !"die/dice" { return {}; }
  / "hit~" { return { isHit: true }; }
  / "shot~/shooting/gunfire" { return { if: [attackIs("ranged")] }; }
  / "blows/strikes" { return { if: [attackIs("melee")] }; }
  / "charge~" { return { if: [attackIs("charge")] }; }
  / "blasts" { return { if: [attackIs("blast")] }; }
  / "weapon~" { return {}; }
  ) { return { ...noun, isNamed: true }; }

AttackDetail
  = "[made/fired/scored/landed/dealt/inflicted/caused] by/from | made with" by:Who { return { by }; }
  / "[that/which]" by:(Self / Pronoun / Role) "make~/land~/score~/fire~" !(Attack / Rolls / Move) { return { by }; }
  / "[that is/are] [made/aimed/directed/fired] against/at | targeting | that/which target~" on:Who { return { on }; }
  / "[that/which]" on:(Self / Pronoun) "suffer~/take~/receive~" &("by" Count / "is/are") &{ return isAfter(/^hits?$/, 5); } { return { on }; }
  / "that/which beat~/exceed~" Whose? "defense by" bounds:Bounds { return { isHit: true, if: [{ if: "margin", ...bounds }] }; }
  / "that/which deal~/inflict~/cause~ [any] damage" { return { isHit: true, if: [{ if: "damage", atLeast: 1 }] }; }
  / "that/which hit~" on:Who? { return { isHit: true, on }; }
  / "[made] after charging | [made] as part of a charge | made on a/the charge" { return { if: [attackIs("charge")] }; }
  / "[made] in" Melee { return { if: [attackIs("melee")] }; }
  / "[made]" fact:Range { return { range: [fact] }; }
  / per:(Per / "of the/each/every" @Span) { return { per }; }

// How far apart the attacker and the target are.
Range = "from [a range/distance of] | at [a] range~/distance~ [of] | at" @Distance !"of/from"

Rolls
  = "the/its/their first" rolls:RollsNoun maker:RolledBy? per:(Per / "of the/each/every" @Span) { return { rolls, ...maker, per }; }
  / start:RollsStart? rolls:RollsNoun Gloss? maker:RolledBy? &{ return !(start?.whose && maker); } { return { ...start, rolls, ...maker }; }
RolledBy = "made/taken/rolled by | of/for" whose:Who !Verb { return { whose }; } / "[that]" whose:(Self / Pronoun) "make~/take~" !(Rolls / Count / Sign) { return { whose }; }
Gloss = &{ return isAfter(/^action$/, 1); } "( attack , ability , or morale test )"
RollsStart
  = "[all of | all]" whose:Whose next:"next"? { return { whose, isNext: Boolean(next) || undefined }; }
  / "[the] next" { return { isNext: true }; }
  / "that/this/the" { return { isCurrent: true }; }
  / "a/an/all/any/each/every" { return {}; }
RollsNoun
  = "morale test~ forced by an ability" { return ["forced-morale"]; }
  / "morale [test~/roll~]" !"die/dice" { return ["morale"]; }
  / "terrain test~" { return ["terrain"]; }
  / "quality test~" { return ["tests"]; }
  / "interact [action~/test~/roll~]" { return ["interact"]; }
  / "befriend [action~/test~/roll~/attempt~]" { return ["befriend"]; }
  / "action" &"( attack , ability , or morale test )" { return ["all"]; }
  / "action~ [roll~]" { return ["action"]; }
  / "[quality/dice] roll~" !(Count / Sign / One) { return ["all"]; }
  / "test~" { return ["morale", "tests"]; }

// One or more kinds of roll: "its melee attacks and Morale tests".
RollList = all:(attack:Attack { return { attack }; } / Rolls)|1.., "and/or [on/to]" !Verb|
  whole:(&{ return merge(...all); } { return merge(...all); }) { return scope(whole); }

Scope
  = "except | but not | other than" inner:Scope { return { ...inner, not: true }; }
  / "to hit" other:Who? { return scope({ attack: ATTACK, other }); }
  / "against/from/by" attack:Attack { return scope({ attack: { ...attack, isIncoming: true } }); }
  / "in" Melee !AttackNoun { return scope({ attack: { ...ATTACK, if: [attackIs("melee")] }, isEitherWay: true }); }
  / &{ return range().end === 0; } fact:Distance &("," AttackSubject) { return scope({ attack: { ...ATTACK, range: [fact] }, isEitherWay: true }); }
  / fact:Range { return scope({ attack: { ...ATTACK, range: [fact] }, isEitherWay: true }); }
  / "at range | in ranged combat" { return scope({ attack: { ...ATTACK, if: [attackIs("ranged")] }, isEitherWay: true }); }
  / "on/to/for everything" !Detail { return scope({ rolls: ["all"] }); }
  / "when/while defending" attack:("against" @Attack)? !"against" { return scope({ attack: { ...(attack ?? ATTACK), isIncoming: true } }); }
  / "on/to/for/with/in/during/from" @RollList
  / &{ return isAfter(/^(?:die|dice)$/, 1); } "of" @RollList
  / "when/while [it/they] interact^" { return scope({ rolls: ["interact"] }); }
  / "when/while making/taking/rolling/attempting [for]" list:RollList &{ return !list.attack; } { return list; }
  / "against/to/from/by/on" other:Who { return scope({ other }); }
  // On a card, "vs. Shaken".
  / "against" &{ return /^v/i.test(options.words[range().end - 1].text); } fact:Condition &(Join / !.)
    { return scope({ other: ref("models", { facts: [fact], plural: true }) }); }
