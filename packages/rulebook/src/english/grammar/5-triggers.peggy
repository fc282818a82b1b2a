// When something happens, and on what condition.

When
  = event:(Moment / OnEvent) { return { part: "when", word: "when", says: [event] }; }
  / "the first time" early:Per? "[that]" event:Event late:Per? &{ return [early, late, event.per].filter(Boolean).length <= 1; }
    { return { part: "when", word: "when", says: [{ ...event, per: early ?? late ?? event.per ?? "game", isFirst: true }] }; }
  / word:Conjunction says:Statements { return { part: "when", word, ...says }; }
  / "for" &"destroying" event:Happening { return { part: "when", word: "when", says: [event] }; }
  / &"destroying/hitting/damaging/charging/moving" event:Happening &"restores/heals/gives/grants/lets/forces/causes/deals/inflicts/earns"
    { return { part: "when", word: "when", says: [event] }; }
  / bounds:Rounds { return { part: "when", word: "while", says: [{ condition: { if: "round", ...bounds }, words: said() }] }; }

Rounds
  = "in/during/on" value:Round { return { atLeast: value, atMost: value }; }
  / "from" atLeast:Round "[on/onward/onwards]" { return { atLeast }; }
  / "after" value:Round { return { atLeast: value + 1 }; }
  / "before" value:Round { return { atMost: value - 1 }; }
Round = "round" @Positive / "the first round" { return 1; }

Conjunction
  = "[immediately/right/straight/just] after" { return "after"; }
  / "[immediately/right/just] before" { return "before"; }
  / "[for] as/so long as | while" { return "while"; }
  / "when/once/where | each/every/any time [that] | anytime | as soon as | the moment [that] | as" { return "when"; }
  / "on" &{ return /ing$/.test(options.words[range().end]?.word); } !(Attack !Tail) { return "when"; }
  / "[but] [only] if | provided/providing [that] | should" { return "if"; }
  / "unless | except if/when/while | but not if/when/while" { return "unless"; }

Statements
  = first:Event rest:("[,] or [when/if]" @(Event / OnEvent))+ { return { says: [first, ...rest], isEither: true }; }
  / first:Event rest:("and/but [if]" @Statement)* { return { says: [first, ...rest] }; }
  / first:Statement rest:(", or if/while | or [if/while]" @Statement)+ { return { says: [first, ...rest], isEither: true }; }
  / says:Statement|1.., "and/but [if/while]"| { return { says }; }

// Something that is so, as against something that happens.
Statement = statement:(
    "the/this/that/its attack is | it is" not:"not"? "[a/an]" is:AttackKind { return { condition: { ...attackIs(is), ...(not && { not: true }) } }; }
  / "no model has made a melee attack" "[yet]" ThisRound { return { condition: attackIs("first-melee") }; }
  / "[the] target has | [the] target benefits from" not:"no"? "cover" { return { condition: { ...attackIs("cover"), ...(not && { not: true }) } }; }
  / "[the/that] damage is/comes/was" not:"not"? is:Cause { return { condition: { if: "cause", is, ...(not && { not: true }) } }; }
  / bounds:Bounds "damage [is] dealt" { return { condition: { if: "damage", ...bounds } }; }
  / "[the/that] damage is/was" bounds:(Bounds / Exactly) { return { condition: { if: "damage", ...bounds } }; }
  / "[the/its] [target 's] defense is beaten/exceeded by" bounds:(Bounds / Exactly) { return { condition: { if: "margin", ...bounds } }; }
  / "a d6 [roll] shows/rolls/scores/is | a d6 comes up" "[a]" bounds:Faces { return { condition: { if: "d6", ...bounds } }; }
  / "it is round" bounds:(Bounds / value:Whole "or later" { return { atLeast: value }; } / value:Whole "or earlier" { return { atMost: value }; } / Exactly)
    { return { condition: { if: "round", ...bounds } }; }
  / "no attacks are/were made [during] [its/this/the] activation" { return { facts: [{ is: "attacked", not: true }] }; }
  / who:Whose "[current]" is:Stat "is [at]" bounds:(Bounds / Exactly) { return { who, facts: [{ is, ...bounds }] }; }
  / who:Whose "[current] quality is below/under its starting/full value/quality" { return { who, facts: [{ is: "wounded" }] }; }
  / is:Stat "is [at]" bounds:(Bounds / Exactly) { return { facts: [{ is, ...bounds }] }; }
  / "there is/are" who:Models { return { who, facts: [] }; }
  / who:(Holder / Who)? facts:Predicates { return { who, facts }; }
  / facts:States { return { facts }; }
  / who:Role facts:States { return { who, facts }; }
  ) { return { ...statement, words: said() }; }

AttackKind
  = Melee "[attack]" { return "melee"; }
  / "ranged [attack]" { return "ranged"; }
  / "charge" { return "charge"; }
  / "blast" { return "blast"; }
  / "the round 's first melee attack [by any model] | the first melee attack that any model has made this round" { return "first-melee"; }
  / &{ return isAfter(/^a$/, 1); } "hit" { return "hit"; }
  / "critical failure" { return "critical-failure"; }
  / "natural" Six { return "six"; }
Six = value:Whole &{ return value === 6; }

Cause
  = "from terrain [or the environment] | terrain [slash environmental | or environmental] damage/effects" { return "terrain"; }
  / "from an attack" { return "attack"; }
  / "follow up [damage]" { return "follow-up"; }
  / "automatic [damage]" { return "automatic"; }

// A point in the round or in an activation.
Moment = fields:(
    edge:Edge "of" "[the/each/every/a/any] [game] round" { return { event: `round-${edge}` }; }
  / "at [the] start/beginning of [the] game | after deployment [, but before the first round/activation] | before the first round/activation | before the game begins/starts" { return { event: "game-start" }; }
  / edge:Edge "of" "[each/every [of]]" on:Whose? next:"next"? Turn { return { event: `activation-${edge}`, on, isNext: Boolean(next) || undefined, isEvery: !on && said().some(({ word }) => /^(each|every)$/.test(word)) }; }
  / "at/on [the]" span:("round" { return "round"; } / "activation" { return "activation"; }) "['s]" edge:("start" { return "start"; } / "end" { return "end"; }) { return { event: `${span}-${edge}` }; }
  / "at the end" !. &{ return isAfter(/^activation$/, 12); } { return { event: "activation-end" }; }
  / "on activation/activating" { return { event: "activation-start" }; }
  ) { return moment(fields); }
Edge = "[at] [the] [very]" @("start/beginning" { return "start"; } / "end/close" { return "end"; })

OnEvent = event:(
    attack:Attack &{ return attack.isHit && !attack.by && !attack.on && range().end <= 4; } &":" { return { ...attack, event: "hits" }; }
  / "on/after [a/an/each/every/any]" attack:Attack &{ return attack.isHit && !attack.isNext; } { return { ...attack, event: "hits" }; }
  / "on [a] [melee] miss" { return { event: "misses", if: said().length > 2 && said().at(-2).word === "melee" ? [attackIs("melee")] : [] }; }
  / "on [a/the] charge" !AttackNoun { return { event: "charges" }; }
  / ("on [a]" / &(AttackWord? "destroy :")) kind:AttackWord? "destroy" &{ return !kind || kind.if; } { return { event: "destroys", ...kind }; }
  / "on [a] natural" Six "[to hit]" { return { event: "hits", if: [attackIs("six")] }; }
  / "on [a] critical failure" { return { event: "after-attack", if: [attackIs("critical-failure")] }; }
  / Zero "successes on [a] thyr ability" { return { event: "thyr-fails", subject: "on" }; }
  / "on [its] death/destruction" { return { event: "destroys", subject: "on" }; }
  ) tails:Tail* whole:(&{ return merge(event, ...tails); } { return merge({ if: [], range: [], where: [] }, event, ...tails); })
  { return { subject: "by", ...whole, words: said() }; }

Event
  = "the/a/each round" edge:("ends" { return "end"; } / "begins/starts" { return "start"; }) { return moment({ event: `round-${edge}` }); }
  / ("the game begins/starts" / "every force has deployed | both/all forces/sides have deployed" "[, ahead of the game 's first activation]") { return moment({ event: "game-start" }); }
  / on:Whose next:"next"? Turn edge:("ends" { return "end"; } / "begins/starts" { return "start"; })
    { return moment({ event: `activation-${edge}`, on, isNext: Boolean(next) }); }
  / attack:Attack &{ return attack.isNamed; } event:Happening &{ return event.subject === "by" && merge({ ...attack, words: null }, event); }
    { return { ...merge({ ...attack, words: null }, event), isOfAttack: true, words: said() }; }
  / who:(Holder / Who) !Participle event:Happening &{ return !event[event.subject]; } { return { ...event, [event.subject]: who, words: said() }; }
  / !(Role (Predicates / States)) @Happening

// "An enemy that targets this model", "targets hit by its shots", "a model it damages".
Relative
  = "that/which/who" @Happening
  / &{ return /(?:ing|ed|^hit|^struck|^shot)$/.test(options.words[range().end]?.word); } @Happening
  / "[that/which/whom]" by:(Self / Pronoun) event:Happening &{ return event.subject === "by" && !event.on && !event.by; } { return { ...event, by, subject: "on" }; }

Happening = event:(Active / Passive / Befalls) tails:Tail* &{ return merge(event, ...tails); }
  { return { ...merge({ if: [], range: [], where: [] }, event, ...tails), words: said() }; }

// What a model does to another.
Active = "[successfully]" event:(
    "make^/perform^/declare^/resolve^/complete^/finish^" attack:Attack &{ return attack.isNamed; }
      { return { ...attack, words: null, event: attack.isHit ? "hits" : /^(res|com|fin)/.test(said()[0].word) ? "after-attack" : "attacks" }; }
  / "score^/land^" attack:Attack &{ return attack.isHit; } on:("on" @Who)? { return merge({ ...attack, words: null }, { event: "hits", on }); }
  / ("is resolved/over | has been resolved" / &{ return isAfter(/^(?:after|once)$/, 3); } "has attacked") { return { event: "after-attack" }; }
  / "[is] attack^/target^" on:Object? { return { event: "attacks", on }; }
  / "[is] shoot^/fire^ [its weapon] [at/on]" on:Object? { return { event: "attacks", on, if: [attackIs("ranged")] }; }
  / "fight^" on:Object? { return { event: "attacks", on, if: [attackIs("melee")] }; }
  / "charge^ [into contact [with]]" on:Object? { return { event: "charges", on }; }
  / "hits/hitting/strike^" on:Object? { return { event: "hits", on }; }
  / "hit" on:Object { return { event: "hits", on }; }
  / "miss^ | fail^ to hit" on:Object? { return { event: "misses", on }; }
  / "beat^/exceed^" on:Whose? "defense" { return { event: "hits", on }; }
  / "would deal/inflict/cause damage" on:("to/on" @Who)? { return { event: "would-damage", on }; }
  / "would damage/wound" on:Who { return { event: "would-damage", on }; }
  / "deal^/inflict^/cause^/do^" amount:Damage on:("to/on" @Who)? { return { event: "damages", on, ...amount }; }
  / "damage^/wound^" on:Who { return { event: "damages", on }; }
  / "would destroy" on:Who { return { event: "would-destroy", on }; }
  / "destroy^ | take^ out/down" on:Object? { return { event: "destroys", on }; }
  / "reduce^/bring^/drop^" on:Who "[down] to" Zero { return { event: "destroys", on }; }
  / "move^" inches:Distance "into [base] contact" &{ return inches.is === "beyond" && !inches.not && inches.inches === options.chargeInches; } { return { event: "charges" }; }
  / "roll^ a natural" Six &("to hit" / "on/in/with" Attack) "[to hit]" { return { event: "hits", if: [attackIs("six")] }; }
  / "roll^/suffer^ a critical failure" { return { event: "after-attack", if: [attackIs("critical-failure")] }; }
  ) { return { ...event, subject: "by" }; }

Object = @Who !"'s"
Zero = value:Whole &{ return value === 0; } "[quality]"
Damage
  = "[any] damage" { return {}; }
  / bounds:Bounds "[point~ of] damage" { return bounds.atLeast === 1 && !bounds.atMost ? {} : { if: [{ if: "damage", ...bounds }] }; }
  / is:Cause { return { if: [{ if: "cause", is }] }; }

// What is done to a model.
Passive = event:(
    "would take/suffer/receive | is/are about to take/suffer" amount:Damage { return { event: "would-damage", ...amount }; }
  / "would be damaged/wounded | would lose [any] quality" { return { event: "would-damage" }; }
  / "would be destroyed/removed [from play] | would die" { return { event: "would-destroy" }; }
  / "would be reduced | would drop/fall" "to" Zero { return { event: "would-destroy" }; }
  / "take^/suffer^/receive^" amount:Damage { return { event: "damages", ...amount }; }
  / "lose^ [any] quality | quality is lost" { return { event: "damages" }; }
  / "die~/dying/fall~" !"to" { return { event: "destroys" }; }
  / "drop^/fall^ to | reach^" Zero { return { event: "destroys" }; }
  / "[is/are/be/gets/get/being/becomes/become | has/have been]" @Participle
  ) { return { ...event, subject: "on" }; }

Participle
  = "targeted/attacked | [chosen/picked/selected as] the target" !"is/has" attack:("of" @Attack)? { return { ...attack, words: null, event: "attacks" }; }
  / "shot [at] | fired on/at" { return { event: "attacks", if: [attackIs("ranged")] }; }
  / "charged" &{ return isAfter(/^(?:is|are|gets?|being|when|if|after)$/, 2); } { return { event: "charges" }; }
  / "hit/struck" { return { event: "hits" }; }
  / "missed" { return { event: "misses" }; }
  / "damaged/wounded" &("by/in" / &{ return isAfter(/^(?:gets?|being|after|time)$/, 5); }) { return { event: "damages" }; }
  / "dealt damage" { return { event: "damages" }; }
  / "destroyed | removed from play" { return { event: "destroys" }; }
  / "reduced/brought [down] to" Zero { return { event: "destroys" }; }

// What befalls one model alone.
Befalls = event:(
    "activate^ | is activated" { return { event: "activation-start" }; }
  / "begin^/start^ its/their/an/each" Turn { return { event: "activation-start" }; }
  / "end^/finish^ its/their/an/each" Turn { return { event: "activation-end" }; }
  / "begin^/start^ the game" { return { event: "game-start" }; }
  / "end^/finish^ the/a round" { return { event: "round-end" }; }
  / "begin^/start^ the/a round" { return { event: "round-start" }; }
  / "end^/finish^/complete^ [a/its/their/any] move~/movement/moving [action]" { return { event: "moves" }; }
  / "enter^ | move^/step^ into" (Here / "it") &{ return options.own.kind === "trait"; } { return { event: "enters" }; }
  / "[first] become^ engaged | [first] engage^" "[in melee/combat] [with/by]" by:Who? { return { event: "engaged", by }; }
  / "move^/come^ into [base] contact" of:("with" @Who)? { return { event: "moves", where: [{ is: "adjacent", of }] }; }
  / "is engaged by" by:Who { return { event: "engaged", by }; }
  / "move^" !(Inches / Bounds) { return { event: "moves" }; }
  / "fail^" MoraleTest { return { event: "fails-morale" }; }
  / "pass^" MoraleTest { return { event: "passes-morale" }; }
  / "[would | must | has/have to]" ("test^ [its/their] morale" / "take^/make^/roll^" MoraleTest) { return { event: "would-test-morale" }; }
  / LaterEvent
  / "panic~ | become^ panicked" { return { event: "panics" }; }
  / "perform^/complete^/work^ a ritual | ritualizing" { return { event: "ritual" }; }
  / "roll^" ("no" / Zero) "successes on/for/with a thyr [based] ability" { return { event: "thyr-fails" }; }
  ) { return { ...event, subject: "on" }; }
MoraleTest = "[a/any/its/their] morale [test~/roll~]"

Tail
  = "by" bounds:Bounds "[successes/points]" { return { if: [{ if: "margin", ...bounds }] }; }
  / "and beats/exceeds" Whose? "defense" { return {}; }
  / "with a natural" Six { return { if: [attackIs("six")] }; }
  / "in" Melee !AttackNoun { return { if: [attackIs("melee")], isOfAttack: true }; }
  / fact:Range { return { range: [fact], isOfAttack: true }; }
  / "at range" { return { if: [attackIs("ranged")], isOfAttack: true }; }
  / "with/by/from/using/in/during/on/through/to" attack:Attack &{ return !attack.isNext; } { return { ...attack, words: null, isOfAttack: true }; }
  / &"from" is:Cause { return { if: [{ if: "cause", is }] }; }
  / "from any source" { return {}; }
  / "by/from" by:Who { return { by }; }
  / "but deals/causes/inflicts/does no damage | without dealing/causing damage" { return { if: [{ if: "damage", atMost: 0 }] }; }
  / "and deals/causes/inflicts [any] damage" { return { if: [{ if: "damage", atLeast: 1 }] }; }
  / "( even if no damage is dealt ) | , even if no damage is dealt | [,] whether or not it deals damage" { return { isHit: true }; }
  / "and survives | but survives | but is not destroyed" { return { where: [{ is: "quality", atLeast: 1 }] }; }
  / "for the first time" per:Per { return { isFirst: true, per }; }
  / where:Place { return { where }; }
  / "engaged" !"with" { return { where: [{ is: "engaged" }] }; }
  / &{ return isAfter(/^(?:game|activation|turn|round)$/, 1); } fact:Condition { return { where: [fact] }; }
