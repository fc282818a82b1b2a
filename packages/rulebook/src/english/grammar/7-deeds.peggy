// Effects that happen once.

Deeds = Choose / RollDie / Test / Terraform / Harm / Heal / Survive / Cure / Inflict / Shove / Move / Strike / Others

Choose
  = &{ return range().end === 0; } "target :" object:(Ground / SelfAndOthers / Models) !. { return act({ kind: "choose" }, { object }); }
  / verb:("pick~/mark~ out | choose~/pick~/select~/nominate~/designate~/name~/target~/mark~/indicate~/identify~ | point~ at/to/out | single~/call~ out" { return said()[0].word; }) object:(Ground / SelfAndOthers / Models) !("as" Statuses) &{ return /^(?:a|an|#)$/.test(object.words[0].word) || !/^targets?$/.test(verb); }
  { return act({ kind: "choose" }, { object }); }

RollDie
  = "roll~" One? "d6/die for" object:Models &{ return object.isEach; } { return act({ kind: "roll" }, { object }); }
  / "roll~" One? "d6/die for" Self !"'s" { return act({ kind: "roll" }); }
  / "roll~/throw~" (One? "d6" / One "[# sided] die/dice" !(More / Scope)) !"inches/damage/for/per" { return act({ kind: "roll" }); }

Test
  = "force~/make~/cause~" object:Who "[to] [immediately]" test:TestOf rest:OrElse? { return [act(test, { object }), ...(rest ?? [])]; }
  / "force~" test:TestNoun "on/from" object:Who { return act(test, { object }); }
  / "to" test:TestOf &{ return isAfter(/^(?:choose|pick|select)s?$/, 14); } { return [{ part: "join", by: "then" }, act(test, { object: ref("chosen") })]; }
  / "test~" !"its/their" object:Whose of:Tested { return act({ kind: "test", of }, { object }); }
  / test:TestOf rest:OrElse { return [act(test), ...rest]; }
  / test:TestOf &{ return test.mustPass; } "[in order] to" !(Strike / Move) &Verb { return [act(test), { part: "outcome", on: "passed", isSubject: true }]; }
  / &{ return isAfter(/^(?:must|to)$/, 2); } test:TestOf &("[,/:/—]" (Outcome / !.)) { return act(test); }
  / test:TestOf &{ return !test.mustPass; } { return act(test); }
TestOf = mustPass:("pass~ | succeed~ on/at/in")? test:(
    "test~ [its/their/her/for] | test~/roll~ against its/their | roll~ for" of:Tested { return { kind: "test", of }; }
  / "take~/make~/roll~/attempt~/perform~/face~ | is/are subject/subjected to" @TestNoun
  / "roll~ [its/their] morale" !"test~/roll~/die/dice" &(!. / Join) { return { kind: "test", of: "morale" }; }
  / &{ return mustPass; } @TestNoun
  ) dice:("at/with" @DiceBonus)? { return { ...test, dice: dice ?? undefined, mustPass: Boolean(mustPass) }; }
TestNoun = One? "[immediate]" of:Tested "test/roll" { return { kind: "test", of }; }
Tested = "morale" { return "morale"; } / "quality" { return "quality"; }
OrElse = "[,] or [else]" { return [{ part: "outcome", on: "failed", isSubject: true }]; }

Wounds = @(Count / One) Points ("[automatic/automatically/direct] damage [point~] | automatic hit~ | wound~ | quality damage") / "[a/an]" count:Count? "extra/further" Points "automatic damage" { return count ?? 1; }
Harm
  = "take~/suffer~/receive~ | is/are dealt" amount:Wounds follow:FollowUp? { return deed({ do: "damage", amount, ...follow }); }
  / "take~/suffer~" amount:Count &(!. / Join) &{ return isAfter(/^damage$/, 16); } { return deed({ do: "damage", amount }); }
  / "take~/suffer~" amount:Count "follow up damage" { return deed({ do: "damage", amount, followUp: true }); }
  / "lose~/sacrifice~/spend~/pay~" amount:(Count / One) "[extra/further/more]" Points "[its own | of its [own]] quality" { return deed({ do: "damage", amount }, { isQualityLoss: true }); }
  / "deal~/inflict~/cause~/land~/allocate~/do/does" amount:Wounds object:("to/on/against" @Who)? &{ return object || isAfter(/^automatic/, 2); } { return deed({ do: "damage", amount }, { object: object ?? ref("unsaid") }); }
  / "cost~" object:Who amount:Sapped { return deed({ do: "damage", amount }, { object, isQualityLoss: true }); }
  / "remove~/subtract~/deduct~/strip~" amount:Sapped "from" object:Who { return deed({ do: "damage", amount }, { object, isQualityLoss: true }); }
  / "has/have" amount:Sapped "taken away | removed" { return deed({ do: "damage", amount }, { isQualityLoss: true }); }
  / "deal~" object:Who amount:Wounds { return deed({ do: "damage", amount }, { object }); }
  / amount:Wounds "[is dealt] to" object:Who { return deed({ do: "damage", amount }, { object }); }
  / amount:Wounds &(Join / !.) { return deed({ do: "damage", amount }, { isBare: true }); }
  / "is/are [immediately] destroyed | is/are removed from play | be destroyed" { return deed({ do: "destroy" }); }
  / "destroy~" object:Who { return deed({ do: "destroy" }, { object }); }
Sapped = @(Count / One) Points "quality" "[point~]"
FollowUp = "as follow up damage" { return { followUp: true }; }

Mending = "[up to]" @(Count / One) "[lost]" Points "[of its] [lost] quality/wound~/damage" "[point~]"
Heal
  = "restore~/heal~/repair~/return~/mend~" amount:Mending "to/on/from" object:Who Capped? { return deed({ do: "restore", amount }, { object }); }
  / "restore~/heal~" amount:Count "[point~] of" object:Whose "[lost] quality" &{ return isAfter(/^(?:choose|pick|select)s?$/, 18) || object.ref !== "it"; } { return deed({ do: "restore", amount }, { object }); }
  / "restore~/return~ to" object:Who amount:Mending Capped? { return deed({ do: "restore", amount }, { object }); }
  / "give~" object:Who amount:("back" @Mending / @Mending "back") Capped? { return deed({ do: "restore", amount }, { object }); }
  / "heal~/repair~/mend~ | patch/patches up" object:Who "[for/by/of]" amount:(Mending / @Count !Measure) Capped? { return deed({ do: "restore", amount }, { object }); }
  / "regain~/recover~/restore~/heal~/regenerate~ | get~ back | is/are healed/repaired/mended [for/by/of] | is/are restored [by]" amount:Mending Capped? { return deed({ do: "restore", amount }); }
  / &{ return isAfter(/^quality$/, 12); } "lose~" amount:Count &(!. / Join) { return deed({ do: "damage", amount }, { isQualityLoss: true }); }
  / &{ return isAfter(/^quality$/, 12); } "regain~/recover~" amount:Count &(!. / Join) { return deed({ do: "restore", amount }); }
  / "heal~ [for] | is/are healed/repaired for/by" amount:Count !Measure Capped? { return deed({ do: "restore", amount }); }
  / who:Whose "[lost] quality is restored by" amount:By Capped? { return [{ part: "subject", who }, deed({ do: "restore", amount })]; }
  / "has/have" amount:Mending "restored/returned/healed/repaired | given back" Capped? { return deed({ do: "restore", amount }); }
  / "get~" amount:Mending "back" Capped? { return deed({ do: "restore", amount }); }
  / amount:Mending "is/are restored to" object:Who Capped? { return deed({ do: "restore", amount }, { object }); }
  / "gain~ [+]" amount:Mending Capped { return deed({ do: "restore", amount }); }
Capped
  = "[,/(]" ("[up] to [a maximum of] | [but] not/never above/beyond/past/exceeding | without exceeding | this/it cannot exceed | this cannot take it above/beyond")
    "its/their starting/full/printed/maximum/original [quality/maximum/value] [)]"

Prevent
  = "roll~" dice:(Positive / One) "die/dice/d6 per | die/dice/d6 for each/every" "point of damage [taken]" !(Self / Pronoun) { return act({ kind: "save", dice }); }
  / "roll~" dice:(Positive / One) "die/dice/d6 per | die/dice/d6 for each/every" "point of damage" on:Sufferer { return saving(dice, on ?? undefined, said()); }
  / "each/every time | when" on:Who "would lose a wound | would lose a point of quality | would take/suffer a point of damage" "[,] roll" One "die/d6" { return saving(1, on, said()); }
  / "for each/every point of damage" on:Sufferer "[,] roll" dice:(Positive / One) "die/dice/d6" { return saving(dice, on ?? undefined, said()); }
  / ("[for] each/every" / "on each/every") "[roll/result of]" bounds:Faces "[,] ignore~/prevent~/cancel~/negate~" amount:Positive (Points "damage" / "point~") &{ return typeof bounds.atLeast === "number" && (bounds.atMost ?? 6) === 6; }
    { return act({ kind: "saved", atLeast: bounds.atLeast, amount }); }
  / "ignore~/prevent~ the first" amount:Positive Points "damage" object:Sufferer? rest:("from" @Attack)? per:Per? &{ return amount > 1 && rest && !per; }
    { return [deed({ do: "prevent", amount }, { object: object ?? undefined }), scope({ attack: { ...rest, isIncoming: true } })]; }
  / "ignore~/prevent~/negate~/cancel~/absorb~ | shrug~ off" "[the] first [point of] damage/wound" "[suffered/taken]" ("[that]" (Self / Pronoun) "[would] take~/suffer~" / "dealt/done to" (Self / Pronoun))? rest:("from" @Attack)? per:Per? &{ return isAfter(/^(?:point|wound)$/, 14); }
    { return [deed({ do: "prevent", amount: 1 }), ...(rest ? [scope({ attack: { ...rest, isIncoming: true } })] : []), ...(per ? [{ part: "limit", limit: { times: 1, per }, isFirst: true }] : [])]; }
  / "prevent~/ignore~/negate~/cancel~/block~/absorb~ | shrug~ off" amount:(
      "[up to]" @Count Points "[of the/that] damage" / @Count "[point~] of it" / "all [of] [the/that] damage | the/that damage | all of it" { return "all"; }
    ) object:("[that]" @(Self / Pronoun) "[would] take~/suffer~" / "taken" { return null; })?
    { return deed({ do: "prevent", amount }, object?.ref === "self" && { object }); }
  / "reduce~ the/that damage to" Zero { return deed({ do: "prevent", amount: "all" }, { needsMoment: true }); }
  / "the/that damage is reduced to" Zero { return deed({ do: "prevent", amount: "all" }, { needsMoment: true }); }
  / "prevent~" amount:Count !. { return deed({ do: "prevent", amount }, { needsMoment: true }); }
  / "prevent~/negate~ it" { return deed({ do: "prevent", amount: "all" }); }
  / "ignore~/cancel~ it | shrug~ it off | it is ignored/prevented/negated/cancelled | that/the quality is not lost | no damage is dealt/taken/suffered | the/that hit/attack deals/does/causes/inflicts no damage"
    { return deed({ do: "prevent", amount: "all" }, { needsMoment: true }); }
  / "subtract~/deduct~" amount:Count "from the/that damage [taken]" !"of/from/by/dealt/inflicted/it" { return deed({ do: "prevent", amount }, { needsMoment: true }); }
  / amount:Count "[point~] of it is/are prevented/ignored/negated" { return deed({ do: "prevent", amount }, { needsMoment: true }); }
  / "reduce~/lower~/lessen~/decrease~ [all/any/the/that] [incoming]" kind:AttackWord? "damage" object:Sufferer? attack:("from/by/of" @Attack)? "by" amount:By
    { return [deed({ do: "prevent", amount }, { object: object ?? undefined }), ...[kind && { ...ATTACK, ...kind }, attack].filter(Boolean).map((each) => scope({ attack: { ...each, isIncoming: true } }))]; }
  / "reduce~/lower~ by" amount:By "[all/any/the/that] [incoming] damage" object:Sufferer attack:("from/by" @Attack)?
    { return [deed({ do: "prevent", amount }, { object: object ?? undefined }), ...(attack ? [scope({ attack: { ...attack, isIncoming: true } })] : [])]; }
  / "reduce~ it by" amount:By { return deed({ do: "prevent", amount }, { needsMoment: true }); }
  / "[all/any/the/that] [incoming]" kind:MeleeOrRanged? "damage" object:Sufferer? attack:("from/by" @Attack)? amount:("is reduced/lowered/lessened/decreased/cut by" @By / "is prevented/ignored/negated" { return "all"; })
    &{ return !kind || object !== null || isAfter(/^(?:incoming|taken|suffered)$/, 18); }
    { return [deed({ do: "prevent", amount }, { object: object ?? undefined }), ...[kind && { ...ATTACK, if: [attackIs(kind)] }, attack].filter(Boolean).map((each) => scope({ attack: { ...each, isIncoming: true } }))]; }
  / amount:Count Points "[of the/that] damage is/are prevented/ignored/negated" { return deed({ do: "prevent", amount }); }
  / "the first point of damage" object:Sufferer? attack:("from" @Attack)? per:Per? "is prevented/ignored/negated" &{ return attack || per; } {
      const limit = per && { part: "limit", limit: { times: 1, per }, isFirst: true };
      return [deed({ do: "prevent", amount: 1 }, { object: object ?? undefined }), attack && scope({ attack: { ...attack, isIncoming: true } }), limit].filter(Boolean);
    }
  / "take~/suffer~/lose~" amount:Count "less" &(!. / Join / When) { return deed({ do: "prevent", amount }, { needsMoment: true }); }
  / "take~/suffer~ none [of it]" { return deed({ do: "prevent", amount: "all" }, { needsMoment: true }); }
  / "take~/suffer~ no damage" { return deed({ do: "prevent", amount: "all" }); }
// Each die of a save stands for one point, so this is no outcome of a single roll.
PointSaved
  = "on [a/an/each] [roll/result of [a]]" faces:Faces "[,]" ("that point/wound [of damage/quality]" "is ignored/prevented/negated | is not lost" / "ignore/prevent/negate that point/wound [of damage]")
    &{ return typeof faces.atLeast === "number" && (faces.atMost ?? 6) === 6; } { return act({ kind: "saved", atLeast: faces.atLeast, amount: 1 }); }
Sufferer = "dealt/done to | taken/suffered by | to" @Who / "[that]" @Who "[would] take~/suffer~/receive~" / "taken/suffered" { return null; }

Survive
  = "[instead] stay~/remain~/survive~ [in play] at/with/on | is [instead] left at/with/on" quality:Left instead:Instead?
    { return deed({ do: "survive", quality }, { isInstead: instead === "of" }); }
  / "is reduced to | reduce [it] to | drop~ to" quality:Left instead:Instead { return deed({ do: "survive", quality }, { isInstead: instead === "of" }); }
Left = "quality" @Positive / @Positive "[quality] [left/remaining]"
Instead = "instead of | rather than" ("dropping/falling to" Zero / "being destroyed/removed | dying") { return "of"; } / "instead" { return "plain"; }

Cured = "[all/any [of]]" ids:(StatusNoun / LaterStatus / Ailment)|1.., Comma| { return { do: "cure", ids, ...(ids.length > 1 && said().some(({ word }) => word === "or") && { one: true }) }; }
Ailment = "[the/its] poison" { return "poisoned"; } / "[a/its] pin [marker]" { return "pinned"; } / "[its] panic" { return "panicked"; }
Cure
  = "is/are no longer | stop~ being | cease~ to be | no longer count~ as" cure:Cured { return deed({ ...cure, one: undefined }); }
  / "remove~/clear~/cure~/lift~/end~" cure:Cured "from/on" object:Who { return deed(cure, { object }); }
  / "cure~/rid~" object:Who "of" cure:Cured { return deed(cure, { object }); }
  / "remove~/clear~" One "debuff/status/condition (" cure:Cured ")" { return deed({ ...cure, one: true }); }
  / "remove~/clear~/lose~/shed~/discard~/end~ | recover~ from [being] | is/are cured/relieved/rid/cleansed of [being] | is/are freed from [being] | get~ rid of | shake~/throw~ off" cure:Cured { return deed(cure); }
  / cure:Cured "is/are removed from" object:Who { return deed(cure, { object }); }

Statuses = ids:StatusNoun|1.., "and | ,"| { return ids; }
// "Is Blinded: it cannot shoot until…" gives a name to the effect that follows.
Inflict
  = "is/are/become~" id:(Status / StateName) &(":" !"•" / ", which means | , meaning") "[, which means [that] | , meaning [that]]"
    { return [act({ kind: "named", id }), { part: "join", by: "colon" }]; }
  / "is/are/be/become~/get~/gain~/suffer~/receive~ [also/both/immediately/automatically/then/left/now/rendered/made/given] | count~ as" ids:Statuses { return joined(ids.map((id) => deed({ do: "status", id }))); }
  / "make~/leave~/render~/give~" object:Who ids:Statuses { return joined(ids.map((id) => deed({ do: "status", id }, { object }))); }
  / "is/are treated/marked as [being] | is/are considered [to be] | is/are afflicted with" ids:Statuses { return joined(ids.map((id) => deed({ do: "status", id }))); }
  / "mark~" object:Who "as" ids:Statuses { return joined(ids.map((id) => deed({ do: "status", id }, { object }))); }
  / "place~/put~" ids:Statuses "on" object:Who { return joined(ids.map((id) => deed({ do: "status", id }, { object }))); }
  / "cause~" object:Who "to become/be" ids:Statuses { return joined(ids.map((id) => deed({ do: "status", id }, { object }))); }
  / "apply~/inflict~/cause~/give~" ids:Statuses object:("to/on" @Who)? { return joined(ids.map((id) => deed({ do: "status", id }, { object: object ?? ref("unsaid") }))); }
  / id:StatusVerb object:Who { return deed({ do: "status", id }, { object }); }
  / "panic~" { return deed({ do: "status", id: "panicked" }); }
  / id:Status &(Join / Duration / !.) { return deed({ do: "status", id }, { isBare: true }); }
StatusVerb
  = "pin~ [down]" { return "pinned"; } / "poison~" { return "poisoned"; } / "expose~" { return "exposed"; }
  / "suppress~" { return "suppressed"; } / "shake~" { return "shaken"; }

Shove
  = "is/are/be/get~ [also/immediately/then]" way:Shoved rest:ShoveRest { return act({ kind: "shove", way, ...rest }); }
  / way:Shoves object:Who? rest:ShoveRest { return act({ kind: "shove", way, ...rest }, { object: object ?? ref("unsaid") }); }
  / "slide~/stagger~/stumble~" rest:ShoveRest &{ return rest.heading && !rest.upTo; } { return act({ kind: "shove", ...rest }); }
  / "is/are/be moved" rest:ShoveRest &{ return rest.heading; } { return act({ kind: "shove", ...rest }); }
  / "move~" object:Who rest:ShoveRest &{ return rest.heading; } { return act({ kind: "shove", ...rest }, { object }); }
Shoved = "pushed/shoved/knocked/thrown/driven/hurled/forced/blown" { return "push"; } / "pulled/dragged/drawn/hauled/yanked/reeled" { return "pull"; }
Shoves = "push~/shove~/knock~/throw~/drive~/hurl~" { return "push"; } / "pull~/drag~/draw~/haul~/yank~/reel~" { return "pull"; }
ShoveRest = before:Heading? "[by] [a distance of]" upTo:("up to" { return true; })? inches:(@Positive "whole inches" / Inches) after:Heading? &{ return !(before && after) || before.way === after.way && !before.from; }
  { return { inches, upTo: upTo ?? undefined, heading: after ?? before ?? undefined }; }
Heading
  = "[directly/straight | in a straight line] [back] away" from:("from" @Who)? { return { way: "push", from: from ?? undefined }; }
  / "[directly/straight] back/backward/backwards" { return { way: "push" }; }
  / "[directly/straight | in a straight line] toward | closer to" from:Who { return { way: "pull", from }; }
  / "closer" { return { way: "pull" }; }

Move
  = inches:Stride course:Course* &{ return merge(...course); } { return act({ kind: "move", inches, upTo: saysUpTo(), ...merge(...course) }); }
  / "retreat~/withdraw~ | fall~/step~/move~/pull~ back | back~ off" "[up to]" inches:Length "[directly/straight] away from | from" away:Who { return act({ kind: "move", inches, upTo: saysUpTo(), away }); }
  / ("retreat~/withdraw~ | fall~ back" "[by]" / "make~ a fall back move of") upTo:"up to"? inches:Length
    { return act({ kind: "move", inches, clearOfEnemies: true, retreat: upTo ? "up-to" : "whole" }); }
  / "give~/grant~" object:Who &"a free" inches:Stride { return act({ kind: "move", inches }, { object }); }
  / "move~/reposition~" object:Who "[up to]" inches:Length "[in any direction]" { return act({ kind: "move", inches }, { object }); }
Stride
  = "move~/step~/shift~/reposition~/dive~/advance~/dash~/slip~/sidestep~/scurry~/scoot~/relocate~/run~/walk~/hop~/travel~ [by | a distance of] [up to | as far as | at most | no more than | a maximum of]" @Length !(More / "farther/faster/slower")
  / "make~/take~/get~/gain~/perform~" One "[free/extra/immediate/bonus] [normal] move [action] of [up to | at most | no more than]" @Length
  / "make~/take~/get~" One "free move (" @Length ")"
  / "make~/take~/get~/gain~/perform~" One "[free/immediate]" @Inches "[free] move/step"
  / "a free move of [up to]" @Length
  / "[a] free" @Inches "move"
  / "make~/take~/get~/gain~/perform~" One "[free] half move" { return { of: "movement", times: 0.5 }; }
  / "make~/take~/get~/gain~" One "free/extra/bonus [full/normal] move [action]" { return { of: "movement", times: 1 }; }
Length
  = @Positive "whole inches"
  / Inches
  / "half [of] its/their" Pace { return { of: "movement", times: 0.5 }; }
  / "its/their [full/normal]" Pace { return { of: "movement", times: 1 }; }
Course
  = "in any direction | in a direction of your/its choice | as a free move | for free | [,] without spending/using an action | at no cost | [,] even if [it has] already moved [this activation]" { return {}; }
  / "[directly/straight] toward [the closest] cover" "[, if it can]" { return { toward: "cover" }; }
  / "[directly/straight] toward the closest enemy [model]" { return { toward: "nearest-enemy" }; }
  / "[directly/straight] toward" toward:Who { return { toward }; }
  / "[directly/straight] away from" away:Who { return { away }; }
  / "[,] [but] [it] must/may not | [,] [but] [it] cannot" "end/finish [that/the/this move]" Contact { return { clearOfEnemies: true }; }
  / "[,] without ending/finishing" Contact { return { clearOfEnemies: true }; }
Contact = "engaged | in base contact with an enemy | touching an enemy ['s base]"

Strike
  = "make~/take~" One? "[free/immediate]" !AttackStart attack:Attack dice:("at/with" @DiceBonus)? object:("against/on/at" @Who)?
    &{ return attack.isNamed && !attack.by && !isAfter(/^attacks$/, 6); } { return act({ kind: "attack", attack, dice: dice ?? undefined }, { object: object ?? attack.on }); }
  / "shoot~/fire~ [back] [at]" !Sign object:Who? dice:("[,] [at/with]" @DiceBonus)?
    { return act({ kind: "attack", attack: { ...ATTACK, if: [attackIs("ranged")] }, dice: dice ?? undefined }, { object: object ?? undefined }); }
  / "attack~" object:Who? "in" Melee dice:("at/with" @DiceBonus)?
    { return act({ kind: "attack", attack: { ...ATTACK, if: [attackIs("melee")] }, dice: dice ?? undefined }, { object: object ?? undefined }); }
  / attack:Attack &{ return attack.isNamed && !attack.isHit && !attack.by && attack.if.length === 1; } &(":" OnEvent) { return act({ kind: "attack", attack }); }

Others
  = "become~ the target [of the/that attack] [instead | in its place] | take~ the/that attack in its place | intercept~ the/that attack" { return deed({ do: "intercept" }); }
  / "intercept~" attack:Attack &{ return attack.on; }
    { return [deed({ do: "intercept" }), { part: "when", word: "when", says: [{ ...attack, event: "attacks", subject: "on", where: [] }] }]; }
  / side:Scorer "gain~/score~/earn~ [+]" points:Positive "victory point~ [( in addition to [the] objective ['s] value )]" { return deed({ do: "score", side, points }); }
  / side:Scorer "lose~" points:Positive "victory point~" { return deed({ do: "score", side, points: -points }); }
  / "nothing happens | no effect | there is no effect | use~/activate~/trigger~ this ability" !":" { return act({ kind: "nothing" }); }
Scorer
  = "your/its opponent | the enemy side/player" { return "enemy"; }
  / "[your/its side/faction/player/force | this model 's side | you]" { return "own"; }

// Terrain.
GroundNoun = "terrain [piece~/feature~] | piece~ of terrain | ground"
Ground
  = "[the/any/all]" GroundNoun "[that]" (Self / Pronoun) "move~/moved/pass~ through/across/over | cross~" { return ref("ground", { which: "passed" }); }
  / "the/any/whatever" GroundNoun ("[that]" (Self / Pronoun) "stands/stood/is/was [standing] in/on | occupies/occupied" / "under/beneath/around" (Self / Pronoun)) { return ref("ground", { which: "underfoot" }); }
  / "this terrain [piece/feature]" &{ return options.own.kind === "trait"; } { return ref("ground", { which: "underfoot" }); }
  / "[a]" within:Inches "radius" !"area" &{ return isAfter(/^from$/, 5); } { return ref("ground", { which: "all", within }); }
  / "that/the [chosen]" (GroundNoun / "piece/feature/area") !"within" { return ref("ground", { which: "chosen" }); }
  / count:("all/any/each/every [the]" !Only1 { return "all"; } / ("[any]" One "[target/chosen]" / "target/targeted") { return "one"; } / "the" { return null; })? near:("adjacent" { return 0; })? flammable:"flammable"? ("piece of" &Footing)? trait:Footing?
    area:(GroundNoun "or [a] point/area" { return true; } / GroundNoun { return false; } / "area/point" { return true; })
    early:Picked? within:GroundRange? late:Picked? &{ return (within === null || near === null) && ((within ?? near) !== null || count); }
    { return ref("ground", { which: early || late || area || (flammable && !count) ? "one" : (count ?? "some"), trait: trait ?? undefined, area: area || undefined, within: within ?? near ?? undefined }); }
Picked = "of your/its choice/choosing | [that] you choose/pick/select"
GroundRange
  = "[that is]" fact:Distance ("of/from" (Self / Pronoun))? &{ return fact.is === "within" && !fact.not; } { return fact.inches; }
  / ("[that is] adjacent/next to | [that is] in [base] contact with | touching" (Self / Pronoun) / "[that]" (Self / Pronoun) "is touching") { return 0; }

Traits = "[the]" @TraitName|1.., Comma| "[terrain] [trait~]"
Terraform
  = ("become~/turn~ | is/are [now] | count~ as" / "gain~/acquire~ | is/are given | now has" !"cover") "[the]" trait:Footing "[terrain/ground] [trait]" { return act({ kind: "ground", effect: { do: "add-trait", trait } }); }
  / "make~/turn~/give~" object:(Ground / Pronoun) "[the]" trait:Footing "[terrain] [trait]" { return act({ kind: "ground", effect: { do: "add-trait", trait } }, { object }); }
  / "add~/give~/apply~ [the]" trait:Footing "[terrain] [trait] to" object:(Ground / Pronoun) { return act({ kind: "ground", effect: { do: "add-trait", trait } }, { object }); }
  / "set~ fire to | ignite~" object:(Ground / Pronoun) { return act({ kind: "ground", effect: { do: "add-trait", trait: "burning" } }, { object }); }
  / "set~" object:(Ground / Pronoun) "alight/ablaze | on fire" { return act({ kind: "ground", effect: { do: "add-trait", trait: "burning" } }, { object }); }
  / "catch~ fire" { return act({ kind: "ground", effect: { do: "add-trait", trait: "burning" } }); }
  / "extinguish~/douse~/quench~ | put~ out" "[the/any/all fire~/flames in/on]" object:Ground { return act({ kind: "ground", effect: { do: "remove-trait", traits: ["burning"] } }, { object }); }
  / "taint~ [the] surrounding terrain within" within:Inches { return act({ kind: "ground", effect: { do: "add-trait", trait: "tainted" } }, { object: ref("ground", { which: "all", within }) }); }
  / "take~ away | remove~/strip~/clear~/take~/cleanse~/purge~" effect:Lifted "from/off" object:(Ground / Pronoun) { return act({ kind: "ground", effect }, { object }); }
  / "lose~ | is/are cleansed/cleared/purged/stripped/rid of | is/are no longer | stop~ being | cease~ to be | no longer has/have | no longer count~ as" effect:Lifted { return act({ kind: "ground", effect }); }
  / "collapse~ | bring~ down" object:(Ground / Pronoun)? { return act({ kind: "ground", effect: { do: "collapse" } }, { object: object ?? undefined }); }
Lifted
  = One "[terrain] trait [of your choice]" { return { do: "remove-trait" }; }
  / "all [negative] [terrain] traits (" traits:TraitName|2.., Comma| ")" { return { do: "remove-trait", traits }; }
  / traits:Traits &{ return !isAfter(/^or$/, traits.length * 2 + 1); } { return { do: "remove-trait", traits }; }
