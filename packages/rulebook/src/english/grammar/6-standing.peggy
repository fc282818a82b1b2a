// Effects that hold for a time: bonuses, re-rolls, immunities and bans.

Verb = LaterVerb / Passively / Prevent / Reroll / Automatic / Ignore / Cannot / Area / Discard / Change / Deeds / Gain

Gain
  = "roll~/make~/take~/resolve~" list:RollList "at/with" amount:DiceBonus { return [standing({ do: "dice", amount }), list]; }
  / "attack~/fight~/shoot~/test~" kind:"morale"? "at/with" amount:DiceBonus &{ return isAfter(/^tests?$/, 9) === Boolean(kind); } {
      const [{ word }] = said();
      const attack = { ...ATTACK, if: /^attack/.test(word) ? [] : [attackIs(/^fight/.test(word) ? "melee" : "ranged")] };
      return [standing({ do: "dice", amount }), kind ? scope({ rolls: ["morale"] }) : scope({ attack })];
    }
  / "do/does so at/with" amount:DiceBonus { return standing({ do: "dice", amount }, { isCurrent: true }); }
  / "lose~" amount:(Count / One) "die/dice from" list:RollList &{ return list.whose || list.attack?.by?.ref === "it"; } { return rollsAt(scale(amount, -1), list); }
  / "is/are made/rolled/taken/resolved at/with" amount:DiceBonus { return standing({ do: "dice", amount }); }
  / "[deal~/gain~/get~/has/have]" amount:Bonus "[to/on] [its/their]" is:MeleeOrRanged "damage [roll~]"
    { return [modify("damage", amount), scope({ attack: { ...ATTACK, if: [attackIs(is)] } })]; }
  / "deal~/inflict~/cause~/do/does" amount:DamageBonus { return modify("damage", amount); }
  / "take~/suffer~/receive~" amount:DamageBonus AnySource &{ return typeof amount === "number" && amount > 0; }
    { return deed({ do: "worsen", amount }, { isFromAnySource: true }); }
  / "take~/suffer~/receive~" amount:DamageBonus AnySource? NoLessThan0? { return modify("damage-taken", amount); }
  / "move~ [up to]" amount:InchBonus EachMove { return modify("movement", amount, { isAllowed: true }); }
  / ("move~ [up to]" / "is/are" &(Inches "faster/slower")) amount:InchBonus { return modify("movement", amount); }
  / "carry~/hold~" amount:(Bonus / @Count "[thyr] crystal~" &"more") "[[thyr] crystal~] [more] [than usual/normal | than the usual limit]" &{ return isAfter(/^crystals?$/, 6); }
    { return modify("crystals", amount, { isAllowed: true }); }
  / "cancel~/negate~" count:(Count / One) "success/successes [in/of/from]" attack:Attack?
    { return [modify("successes", scale(count, -1)), ...(attack ? [scope({ attack: { ...attack, isIncoming: true } })] : [])]; }
  / ("subtract~/remove~/deduct~" / "take~" &((Count / One) "die/dice away")) amount:(Count / One) "[die/dice] [away] from" list:RollList { return rollsAt(scale(amount, -1), list); }
  / "lose~/subtract~" "[-]" all:Unsigned|1.., "and"| { return joined(all.map((make) => make(-1))); }
  / "give~/grant~/lend~/earn~" object:Who boon:Boon { return { ...boon, object }; }
  / "provide~" object:Who "with" boon:Boon { return { ...boon, object }; }
  / "confer~/bestow~/impose~" boon:Boon "on" object:Who { return { ...boon, object }; }
  / "give~/grant~/apply~/provide~/lend~" boon:Boon "to" object:Who { return { ...boon, object }; }
  / "is/are at | suffer~/take~/roll~/throw~/add~" @Signed
  / "roll~/throw~/use~" amount:DiceBonus { return standing({ do: "dice", amount }); }
  / "add~" amount:(Count / Bonus) "to the damage [dealt/inflicted] of/from/by" attack:Attack { return [modify("damage", amount), scope({ attack })]; }
  / "subtract~/deduct~" amount:Count "from the damage [dealt/inflicted] of/from/by" attack:Attack
    { return [{ part: "subject", who: ref("attack", { attack }) }, modify("damage", scale(amount, -1))]; }
  / sign:("add~" { return 1; } / "subtract~/deduct~" { return -1; }) "[+]" amount:(Inches / Count) "to/from" whose:Owned
    { return [{ part: "subject", who: whose.who }, modify(whose.stat, scale(amount, sign))]; }
  / "sacrifice~ [its] movement" &"to" { return [standing({ do: "cannot", what: "move" }), { part: "lasts", lasts: { until: "activation" } }, { part: "when", word: "if", says: [{ facts: [{ is: "moved", not: true }], words: said() }], isOfAll: true }]; }
  / "add~" amount:(Count / One) "die/dice to" list:RollList { return rollsAt(amount, list); }
  / "add~" amount:Count "die/dice" { return standing({ do: "dice", amount }); }
  / "add~" amount:(Count / Bonus) "to" list:RollList { return rollsAt(amount, list); }
  / "add~" make:Unsigned { return make(1); }
  / "gain~/get~/receive~" make:Unsigned { return make(1); }
  / "is/has/have got | gain~/get~/has/have/receive~/enjoy~/earn~/possess~ | act~ as if/though it/they had/has/have | count~ as having | is/are treated as having | is/are considered to have | is/are treated as if/though it/they had/has/have | benefit~ from | is/are granted/given" boon:Boon { return { ...boon, isGain: true }; }
  / "count~ as [being] in cover | is/are [always] treated/counted as [being] in cover | is/are [always] considered [to be] in cover" { return modify("cover", 1, { isCover: true }); }
  / &{ return range().end === 0; } boon:Signed "to/for" who:Models &{ return who.plural && who.facts.some(({ is }) => is === "friend") && !who.event; }
    { return [{ part: "subject", who }, { ...boon, isBare: true }]; }
  / boon:Signed { return { ...boon, isBare: true }; }
  / boon:Granted &(Join / Duration / When / !.) { return { ...boon, needsGain: true }; }

// "This model's Defense", "the Movement of enemies within 3 inches".
Owned
  = !"its/their/her" who:Whose stat:Changeable !"test~/roll~" { return { who, stat }; }
  / "the" stat:Changeable "of" who:Who { return { who, stat }; }

Boon = Signed / Granted
Granted
  = ("[the benefit~ of] cover" / &{ return isAfter(/^cover$/, 3); } "it") { return modify("cover", 1, { isCover: true }); }
  / "[the benefit~ of] [the]" ability:AbilityName x:("(" @(Inches / Count) ")" / @Positive !(Times / "times/inches/damage/die/dice/quality/defense"))? "[special] [ability/abilities/rule~/property]"
    { return standing({ do: "has", ability, ...(x && { x }) }); }

// "+1", "an extra", "2 fewer".
Bonus
  = "[a/an] [extra/further]" sign:Sign count:Count "[bonus/penalty/modifier/extra]" { return scale(count, sign); }
  / "a bonus/penalty/modifier of" sign:Sign count:Count { return scale(count, sign); }
  / "a" sign:Favour "of" count:Count !"die/dice" { return scale(count, sign); }
  / "an extra | a further/bonus" count:Count { return count; }
  / count:(Count / One) "[point~]" sign:More { return scale(count, sign); }
  / "another" count:Count? { return count ?? 1; }

DiceBonus
  = @Bonus "[quality] die/dice [penalty/bonus]"
  / count:(Positive / One) sign:More "d6" !Measure { return count * sign; }
  / count:(Count / One) "die/dice" sign:More { return scale(count, sign); }
  / "a" sign:Favour "of" count:(Count / One) "die/dice" { return scale(count, sign); }
  / "a" count:Count "die/dice" sign:Favour { return scale(count, sign); }
  / "a" sign:Sign count:Count "bonus/penalty/modifier" !(Own Measure) { return scale(count, sign); }
  / sign:Sign count:Count !Measure { return scale(count, sign); }
Favour = "bonus" { return 1; } / "penalty" { return -1; }
DamageBonus = @Bonus Points "damage" / count:Count Points "damage" sign:More { return scale(count, sign); } / count:(Count / One) "point~ [of]" sign:More "damage" { return scale(count, sign); }
InchBonus
  = "[a/an]" sign:Sign inches:Inches "[bonus/penalty]" { return scale(inches, sign); }
  / "a" sign:Favour "of" inches:Inches { return scale(inches, sign); }
  / "a" inches:Inches sign:Favour { return scale(inches, sign); }
  / "an extra | a further" @Inches
  / inches:Inches sign:(More / "farther/faster" { return 1; } / "slower" { return -1; }) { return scale(inches, sign); }
  / inches:Inches "of" sign:More { return scale(inches, sign); }
  / value:Number sign:More "inches" { return value * sign; }
EachMove = "when | each/every time" "it/they" "move~ | take~/make~ a move [action]" &(!. / Join) / "with/on each/every move [action]"
AnySource = "from all/any/every source~" / "from everything/anything" !Detail
Points = "[point~ of]"
Measure = "inches/damage/defense/quality/success/successes/point~/range/victory/thyr/crystal~" / Pace / "to #"
Pace = "[base] movement/move/speed [stat/value/distance/rate/characteristic]"
Own = "[to/on/of] [its/their/her/the]"
NoLessThan0 = "[,/(] [to a] minimum/min [of]" Zero "[)]"

Signed
  = amount:Bonus kind:DiceKind "die/dice" { return standing({ do: "dice", amount, rolls: kind }); }
  / amount:DamageBonus { return modify("damage", amount); }
  / amount:Bonus "to/on [its/their]" "damage [roll~]" { return modify("damage", amount); }
  / amount:Bonus "defense against ranged [attacks] ( does not stack with terrain/cover )" { return modify("cover", amount); }
  / amount:Bonus Points Own "defense" NoLessThan0? cover:"[,] [which counts | counting] as cover [,]"? { return modify(cover ? "cover" : "defense", amount); }
  / amount:Bonus Points Own "quality" !"die/dice/test~/roll~" { return modify("quality", amount); }
  / amount:(InchBonus / Bonus) Own Pace { return modify("movement", amount); }
  / amount:(InchBonus / Bonus) Own "[weapon ['s]] range" { return modify("range", amount); }
  / amount:Bonus "morale" !"test~/roll~" { return standing({ do: "dice", amount, rolls: "morale" }); }
  / amount:DiceBonus { return standing({ do: "dice", amount }, { isUnitless: !isAfter(/^(?:die|dice)$/, said().length) }); }
  / amount:Bonus &("to/on" ("hit" / RollList)) { return standing({ do: "dice", amount }); }
  / stat:Changeable sign:Sign amount:(Inches / Count) { return modify(stat, scale(amount, sign)); }

DiceKind
  = Melee "[attack]" { return "melee"; }
  / "ranged/shooting [attack]" { return "ranged"; }
  / "attack" { return "attack"; }
  / "morale" { return "morale"; }

// After "gains", "adds" or "loses", which give the sign.
Unsigned
  = amount:(Count / One) kind:DiceKind? "die/dice" !More { return (sign) => standing({ do: "dice", amount: scale(amount, sign), rolls: kind ?? undefined }); }
  / amount:(Count / One) Points "[to/from] [its/their]" "defense" { return (sign) => modify("defense", scale(amount, sign)); }
  / amount:Count "to/from [its/their/the] damage [dealt | it deals]" !"of/from/by" { return (sign) => modify("damage", scale(amount, sign)); }
  / amount:(Inches / Count) "[to/from/of] [its/their]" Pace { return (sign) => modify("movement", scale(amount, sign)); }
  / amount:Inches "[to/from/of] [its/their] [weapon ['s]] range" { return (sign) => modify("range", scale(amount, sign)); }

Changeable
  = "defense [value/score/stat/characteristic/rating]" { return "defense"; }
  / Pace { return "movement"; }
  / "[weapon] range" { return "range"; }
  / "quality" { return "quality"; }
  / "damage" { return "damage"; }

Change
  = sign:Raise object:Whose? stat:Changeable of:("of" @(AttackSubject / Who))? "by" amount:By &{ return !(object && of) && (stat !== "damage" || sign > 0); }
    { return of?.ref === "attack" ? [modify(stat, scale(amount, sign)), scope({ attack: of.attack })] : modify(stat, scale(amount, sign), { object: object ?? of ?? undefined }); }
  / sign:Raise "the" stat:Changeable "of" of:(AttackSubject / Who) "by" amount:By &{ return stat !== "damage" || sign > 0; }
    { return of.ref === "attack" ? [modify(stat, scale(amount, sign)), scope({ attack: of.attack })] : modify(stat, scale(amount, sign), { object: of }); }
  / sign:Raise "by" amount:By whose:Owned &{ return whose.stat !== "damage"; } { return [{ part: "subject", who: whose.who }, modify(whose.stat, scale(amount, sign))]; }
  / "[the/all/any] damage [that]" who:(Self / Pronoun) "deal~/inflict~/cause~/does" rest:Scope* amount:Changed { return [{ part: "subject", who }, modify("damage", amount), ...rest]; }
  / "treat~/count~ its/their" stat:Changeable "as [being]" amount:Shifted &{ return stat !== "damage"; } { return modify(stat, amount); }
  / "treat~/count~" whose:Owned "as [being]" amount:Shifted &{ return whose.stat !== "damage" && whose.who.ref !== "target"; }
    { return [{ part: "subject", who: whose.who }, modify(whose.stat, amount)]; }
  / pool:Pool amount:(@Changed "[die/dice]" / "is" @Larger) { return [{ part: "subject", who: pool.who }, standing({ do: "dice", amount, rolls: pool.rolls }), ...pool.scopes]; }
  / sign:Raise pool:Pool "by" amount:(@By "[die/dice]") { return [{ part: "subject", who: pool.who }, standing({ do: "dice", amount: scale(amount, sign), rolls: pool.rolls }), ...pool.scopes]; }
  / sign:Raise "the damage [dealt] by" amount:By &{ return sign > 0; } { return modify("damage", amount); }
  / "[the] damage from/of | [the] damage dealt by" attack:Attack amount:Changed &{ return attack.by; } { return [{ part: "subject", who: ref("attack", { attack }) }, modify("damage", amount)]; }
  / "[the/all] damage dealt/inflicted by" who:Who amount:Changed { return [{ part: "subject", who }, modify("damage", amount)]; }
  / "treat~/count~ the/its/their target 's defense as [being]" amount:Shifted { return modify("pierce", amount); }
  / "the" stat:Changeable "of" who:Who amount:Changed { return [{ part: "subject", who }, modify(stat, amount)]; }
  / who:Whose stat:Changeable amount:Changed { return [{ part: "subject", who }, modify(stat, amount)]; }
  / "has/have its/their" stat:Changeable amount:Changed { return modify(stat, amount); }
Pool
  = who:Whose rolls:DiceKind "dice pool | pool/dice" { return { who, rolls, scopes: [] }; }
  / "the number of" rolls:DiceKind? "dice [that]" who:Who "roll~" scopes:(&"on/for/in/with" @Scope)* &{ return rolls || scopes.length > 0; } { return { who, rolls: rolls ?? undefined, scopes }; }
Larger = amount:Count "die/dice" sign:("larger/bigger" { return 1; } / "smaller" { return -1; }) { return scale(amount, sign); }
Raise = "increase~/raise~/improve~/boost~/extend~" { return 1; } / "reduce~/lower~/decrease~/cut~/worsen~" { return -1; }
Changed
  = "[is/are] increased/raised/improved/extended/boosted by | increases/rises/improves by | goes up by" @By
  / "[is/are] reduced/lowered/decreased/lessened/cut/worsened by | decreases/drops/falls by | goes down by" amount:By { return scale(amount, -1); }
  / "is treated/counted as | is considered [to be] | is/counts [as]" @Shifted
Shifted = amount:By sign:("higher/greater/longer/better" { return 1; } / "lower/less/shorter/worse" { return -1; }) { return scale(amount, sign); }
By = @(Inches / Count / "a" &"point" { return 1; }) "[point~]" NoLessThan0?

Reroll
  = "reroll~" what:Rerolled Stands? { return reroll(what); }
  / "retake~" &(Failed / One Failed) what:Rerolled Stands? { return reroll(what); }
  / "roll~" what:Rerolled "again | a second time" Stands? { return reroll(what); }
  / !"it" what:Rerolled where:(&"on/in" @Scope)? may:("may/can be" { return true; } / "is/are | must be" { return false; }) "rerolled" Stands?
    { return [...(may ? [{ part: "modal", may, isYours: true }] : []), ...reroll(what), ...(where ? [where] : [])]; }
Stands = "[,/(] [and] [but] keep^ the second/new result [)] | ( the second result stands )"
Rerolled
  = "[all/any] [of] [its/their/the] [natural] [attack] [roll~/dice/result~ of | dice/die showing [a] | dice/die that show~/roll~ [a]]" (Only1 "[s | 's]" / "ones") !(Failed / "die/dice/morale/attack/of/ranged/melee")
    &{ return isAfter(/^(?:s|'s|ones|of|showing|shows?|rolls?|a)$/, 2); } { return { dice: "ones", rolls: isAfter(/^attack$/, 6) ? "attack" : undefined }; }
  / count:(Positive / One) Failed? "die/dice per attack" { return { dice: count, rolls: "attack" }; }
  / count:("[up to | any]" @(Positive / One)) "[of its/their/her/your/the]" failed:Failed? rolls:DiceKind? "die/dice [that failed/missed]" !"per attack" per:Per?
    { return { dice: count, rolls: rolls ?? missedRolls(), then: per ? [{ part: "limit", limit: { times: 1, per } }] : [] }; }
  / "[all/any/every/each] [of] [its/their/her/your/the]" dice:(Failed @DiceKind? "die/dice" / @DiceKind? "die/dice that fail~/failed/miss~/missed" / "failures" { return null; } / "misses" { return "attack"; })
    { return { dice: "failed", rolls: dice ?? missedRolls() }; }
  / "[all/any] [its/their]" Failed attack:Attack &{ return /^rolls$/.test(attack.words.at(-1).word); } { return { dice: "failed", then: [scope({ attack })] }; }
  / "[all [of] [the/its] dice of/in/from/on | every die of/in/from/on]" count:(Only1 / "a/an/any/all/its/their/the" { return null; })? Failed rolls:RollsNoun maker:RolledBy? per:Per? &{ return rolls.every((each) => /^(?:morale|tests|terrain)$/.test(each)); }
    { return { dice: "all", then: [scope({ rolls, ...maker }), ...(per ? [{ part: "limit", limit: { times: 1, per } }] : [])] }; }
  / rolls:("all [of] [its/their/your/the]" @DiceKind? "dice" / "the/its/their/an whole/entire" @DiceKind? "[dice] roll/pool") { return { dice: "all", rolls: rolls ?? undefined }; }
  / "it | the/that test/roll" { return { dice: "all", more: { isCurrent: true } }; }
  / list:RollList { return { dice: "all", then: [list] }; }
Failed = "failed/missed"

Discard = "discard~/drop~ [its/their/the]" die:("highest" { return "highest"; } / "lowest" { return "lowest"; }) "die" { return standing({ do: "discard", die }); }

Automatic
  = "automatically/always" result:Result list:RollList? { return [standing({ do: result }), ...(list ? [list] : [])]; }
  / "automatically/always" result:Result "it" { return standing({ do: result }); }
  / result:Result list:(RollList / "it" { return null; })? "automatically | without rolling" { return [standing({ do: result }), ...(list ? [list] : [])]; }
  / result:Result &"all/every/each/any" list:RollList &{ return !list.attack; } { return [standing({ do: result }), list]; }
  / "is/are automatically/always" result:Resulted { return standing({ do: result }); }
  / "is/are" result:Resulted "automatically | without rolling" { return standing({ do: result }); }
  / ("never has/have/need~ to | does/do not have/need to | need~ not/never | does/do not | never" "take~/make~ morale tests | test~ morale" / "is/are exempt/excused from morale tests") { return [standing({ do: "pass" }), scope({ rolls: ["morale"] })]; }
  / "never pass~ | cannot pass | can never pass" list:RollList &{ return !list.attack; } { return [standing({ do: "fail" }), list]; }
  / "count~ as passing | is/are treated as passing" list:RollList &{ return !list.attack; } { return [standing({ do: "pass" }), list]; }
  / "never fail~ | cannot fail | can never fail" list:RollList { return [standing({ do: "pass" }), list]; }
Resulted = "passed/successful" { return "pass"; } / "failed" { return "fail"; }
Result = "pass~/succeed~ [on/at]" { return "pass"; } / "fail~" { return "fail"; }

Area
  = "strike~/hit~/catch~ everything/everyone | strike~/hit~/catch~ every/all/each model~" "within | in a radius of" inches:Inches "of the/its/their target~" "[, friend or enemy]"
    { return standing({ do: "area", inches }); }
  / inches:Inches "radius area of effect" { return standing({ do: "area", inches }); }

Ignore
  = "ignore~/bypass~/pierce~ | cut~ through" amount:Count Points "[of] [the/its/their] [target 's | targets 's | enemy 's] defense" { return modify("pierce", scale(amount, -1)); }
  / Ignores "the first shaken [result] [[that] it/they suffer~/receive~]" per:Per
    { return [standing({ do: "ignore", what: "shaken" }), { part: "limit", limit: { times: 1, per }, isFirst: true }]; }
  / Ignores all:Ignored|1.., Comma| { return joined(all.map((effect) => standing(effect))); }
  / all:Ignored|1.., Comma| Useless attack:Attack &{ return attack.by; }
    { return [{ part: "subject", who: ref("attack", { attack }) }, ...joined(all.map((effect) => standing(effect)))]; }
  / all:Ignored|1.., Comma| "has/have no effect on | does/do nothing to | does/do not affect/hinder/slow/bother/harm | does/do not apply to | cannot affect | never affect~/hinder~/slow~" who:Who
    // Said of a protection, this could as well mean that the model goes without it.
    &{ return !all.some(({ what, to }) => what === "cover" || to === "armored" || to === "dodge"); }
    { return [{ part: "subject", who }, ...joined(all.map((effect) => standing(effect)))]; }
  / "enemy abilities/effects/models cannot | enemies cannot" "push" Comma "pull" (Comma "[otherwise] move/reposition/displace")? who:Who
    { return [{ part: "subject", who }, standing({ do: "ignore", what: "force" })]; }
  / "neither" all:Ignored|2.., Comma| "affect~/hinder~ | has/have any effect on" who:Who
    { return [{ part: "subject", who }, ...joined(all.map((effect) => standing(effect)))]; }
  / all:Ignored|1.., Comma| "is/are ignored" by:("by" @(AttackSubject / Who))?
    { return [{ part: "subject", who: by ?? ref("self") }, ...joined(all.map((effect) => standing(effect)))]; }
  / "[the/its] target~ | enemies | enemy models" Never "use/claim | benefit from" all:Ignored|1.., Comma| "against" attack:Attack &{ return attack.by; }
    { return [{ part: "subject", who: ref("attack", { attack }) }, ...joined(all.map((effect) => standing(effect)))]; }
  / all:Ignored|1.., Comma| "give~/offer~/provide~/grant~ no protection/benefit/bonus to | does/do not help/protect/benefit" "[the] target~ of" attack:Attack &{ return attack.by; }
    { return [{ part: "subject", who: ref("attack", { attack }) }, ...joined(all.map((effect) => standing(effect)))]; }
  / "treat~ the/its/their target~ as if/though it/they" effect:(
      "did/does/do not have | lacked | had no" @Ignored &{ return isAfter(/^(?:cover|armored|dodge)$/, 2); } / "were/was not in cover" { return { do: "ignore", what: "cover" }; }
    ) { return standing(effect); }
  / "deny~ its/their target~" "[the benefit~ of] cover" { return standing({ do: "ignore", what: "cover" }); }
  / "treat~ the/its/their target~ as not being in cover" { return standing({ do: "ignore", what: "cover" }); }
  / "nothing can" id:StatusVerb who:Who { return [{ part: "subject", who }, standing(immuneTo(id))]; }
  / "failed morale [tests] result~ in normal failure , never panic" { return standing({ do: "ignore", what: "panic" }); }
  / "never panic~ | does/do not panic | cannot panic" { return standing({ do: "ignore", what: "panic" }); }
  / ("treat~/count~ difficult terrain/ground as [if it were] open/normal/clear [terrain/ground] | is/are not/never slowed [down] by difficult terrain/ground"
    / "move~ through/across/over | cross~" "difficult terrain/ground" "without [any] penalty | at full speed | freely/normally/unhindered") { return standing({ do: "ignore", what: "difficult" }, { isAllowed: true }); }
  / "leave~ melee/combat/engagement [combat] | leave~ base contact | disengage~" "without penalty [or free strikes] | without [taking/suffering] parting blows"
    { return standing({ do: "ignore", what: "parting-blows" }, { isAllowed: true }); }
Ignores
  = "ignore~/disregard~/bypass~ | shrug~ off | is/are/be/become~ immune/impervious to | is/are unaffected by | is/are not/never subject to | is/are exempt from | is/are not/never affected by | cannot be affected by | immune to/: | has/have/gain~ immunity to"
  / "is/are not/never bothered/troubled/hindered/hampered/impeded/harmed by | does/do not care about | pay~ no heed/mind/attention to | [is/are] unaffected/untroubled/unbothered/unhindered/unimpeded by"
  / "does/do not suffer/take [any/the] penalty/penalties for/from | suffer~/take~ no [ill] penalty/penalties/effect~ for/from | suffer~ none of the effects of | take~ no notice/account of"
  / &{ return isAfter(/^(?:attacks|shots)$/, 1); } "negate~ | go/pass/cut/punch [straight] through" &"cover/armored"
Useless
  = "does/do not work/apply/count/help/protect against/to | cannot be used/claimed against | has/have no effect against/on | is/are useless/ignored against"
  / "give~/offer~/provide~/grant~ no protection/benefit/bonus against/from"

Ignored = "[the/all/any] [effect~/benefit~ of [the/being]] [target 's | targets 's]" @(
    "cover [bonus/bonuses] [to defense] [[that] the/its target has]" { return { do: "ignore", what: "cover" }; }
  / "[movement] [penalty/penalties for/of/from] difficult [terrain/ground]" ("when/while moving | when/while/as it moves | when/while/as they move" &(!. / Join))? { return { do: "ignore", what: "difficult" }; }
  / "terrain effects | terrain traits and difficult terrain/ground" { return { do: "ignore", what: "terrain" }; }
  / "vertical movement penalties | [penalty/penalties for] vertical movement | heights" { return { do: "ignore", what: "heights" }; }
  / "[enemy] pushes and/or pulls | being pushed and/or pulled | knockback and displacement | forced movement" { return { do: "ignore", what: "force" }; }
  / "parting blows | free strikes" { return { do: "ignore", what: "parting-blows" }; }
  / "melee pressure" { return { do: "ignore", what: "melee-pressure" }; }
  / "[being/becoming]" id:StatusNoun "[result~/effect~]" &{ return id !== "hidden"; } { return immuneTo(id); }
  / to:AbilityName "[special] [ability/abilities/rule/effect~]" (&{ return /^(?:armored|dodge)$/.test(to); } "of/on its/the target~" &(!. / Join))? { return { do: "immune", to }; }
  / to:TraitName "[terrain/ground] [trait~]" { return { do: "immune", to }; }
  / "panic" { return { do: "ignore", what: "panic" }; }
  )

Cannot
  = Never "be [chosen/picked/selected as] the target~ of/for" attack:Attack { return untargetable(attack); }
  / attack:Attack &{ return attack.isNamed && !attack.on && attack.by?.ref !== "self" && attack.by?.ref !== "it"; } Never "target | be made/declared against" who:Self
    { return [{ part: "subject", who }, ...untargetable(attack)]; }
  / Never @Bans
  / "gain~/get~/has/have/receive~ no [benefit from] cover | cannot claim/use/gain/have/receive/get [the/any benefit~ of/from] cover | cannot benefit from cover | never gain~/get~/has/have cover | does/do not gain/get/have/receive [the/any benefit~ of/from] cover | does/do not benefit from cover | never benefit~ from cover | lose~ [the benefit~ of] cover" { return modify("no-cover", 0); }
Never
  = "cannot/never | can/may/must/will not/never | can/may neither | is/are/be unable/forbidden to | is/are not allowed/able/permitted to | can/may no longer | is/are never"
  / "is/are/be incapable of | is/are/be prevented/barred/forbidden/prohibited from | lose~ the ability to"
Bans = all:Banned|1.., ", or/nor | or/nor | ,"| !("and" Banned) { return joined(all.flat().map((effect) => standing(effect))); }

Banned
  = "be" ("pushed" Comma "pulled" / "pulled" Comma "pushed") (Comma "[otherwise] moved/repositioned/displaced")? ByEnemies? { return { do: "ignore", what: "force" }; }
  / "be moved by [enemy] pushes or/and pulls" { return { do: "ignore", what: "force" }; }
  / "be moved/repositioned/displaced" ByEnemies { return { do: "ignore", what: "force" }; }
  / "be given/made | gain/receive/suffer" ids:StatusNoun|1.., "or"| &{ return !ids.includes("hidden"); } { return ids.map(immuneTo); }
  / "[be/become]" ids:Status|1.., "or"| &{ return !ids.includes("hidden"); } { return ids.map(immuneTo); }
  / "be targeted/attacked" { return { do: "cannot", what: "be-targeted" }; }
  / what:Ban { return { do: "cannot", what }; }
ByEnemies = "by enemy/enemies [abilities/effects/models] [or abilities/effects]"

Ban
  = "make/take/use free move~/movement [from an ability | from abilities]" { return "free-move"; }
  / "make^/take^/perform^ [a/any] move action~ | move^" !"through/into/toward" { return "move"; }
  / "disengage | leave [base] contact/melee/combat" { return "leave-contact"; }
  / "charge^ | make^/declare^ [a] charge~" { return "charge"; }
  / "shoot^/fire^ [its weapon] | make^/use^/perform^/declare^ [a/any/its] ranged/shooting attack~/weapon~ | attack at range" { return "ranged"; }
  / "make^/perform^ [a/any] melee attack~ | attack/fight in melee" { return "melee"; }
  / "attack^ | make^ [an/any] attack~" { return "attack"; }
  / "interact^ | take^/use^/perform^/make^ [an/the/any] interact [action~]" { return "interact"; }
  / "use/take [any] reactive abilities | use/take/make [any] reactions | take reaction actions | react" { return "reactions"; }
  / "use [any/its/their] [special] abilities" { return "abilities"; }
  / "act | take/perform [any] actions" { return "act"; }
  / "ignore [a/the] [being] shaken [result~]" { return "ignore-shaken"; }
