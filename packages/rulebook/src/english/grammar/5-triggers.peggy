// When something happens, and on what condition.

When
  = event:(Moment / OnEvent) { return { part: "when", word: "when", says: [event] }; }
  / "[the] next time" ("that" !"model/enemy/friend")? event:Event rest:("and" @Statement)* { return { part: "when", word: "when", says: [{ ...event, isNext: true }, ...rest] }; }
  / "having" event:Done &"," { return { part: "when", word: "after", says: [moment({ ...event, subject: "by" })] }; }
  / &{ return range().end === 0; } "being/standing" facts:States &("gives/grants/lets" (Self / Pronoun))
    { return { part: "when", word: "while", says: [{ who: ref("self"), facts, words: said() }] }; }
  / "the first time" early:Per? "[that]" event:Event late:Per? &{ return [early, late, event.per].filter(Boolean).length <= 1; }
    { return { part: "when", word: "when", says: [{ ...event, per: early ?? late ?? event.per ?? "game", isFirst: true }] }; }
  / "in/on/during a/an/any/the turn/activation/round [in/during which | when/that/where]" who:(Self / Pronoun) facts:Busy
    { return { part: "when", word: "if", says: [{ who, facts, words: said() }] }; }
  / &{ return range().end === 0; } "trigger/when :/— [when]" says:Statements { return { part: "when", word: "when", ...says }; }
  / &{ return range().end === 0; } "condition/requirement/if :/— [if/while]" says:Statements { return { part: "when", word: "if", ...says }; }
  / "before" on:(Self / Pronoun) "does anything else in/during its activation" { return { part: "when", word: "when", says: [moment({ event: "activation-start", on })] }; }
  / &{ return range().end === 0; } is:(MeleeOrRanged / "charge/charging" { return "charge"; }) &":/—/="
    { return { part: "when", word: "if", says: [{ condition: attackIs(is), words: said() }] }; }
  / &{ return range().end === 0; } facts:StateLabel &":/=" { return { part: "when", word: "while", says: [{ who: ref("self"), facts, words: said() }] }; }
  // Under the heading of something that is used, it may be the ability that is activated.
  / "when activated" &(","/":"/!.) &{ return !/^(?:main-action|once-per-game)$/.test(options.own.timing); }
    { return { part: "when", word: "when", says: [moment({ event: "activation-start", on: ref("self") })] }; }
  / is:OnlyKind { return { part: "when", word: "if", says: [{ condition: attackIs(is), words: said() }] }; }
  / word:Conjunction says:Statements { return { part: "when", word, ...says }; }
  / "for" &"destroying" event:Happening { return { part: "when", word: "when", says: [event] }; }
  / &"destroying/hitting/damaging/charging/moving/dealing/taking/entering/failing/passing/being/beating/exceeding" event:Happening &Yields
    { return { part: "when", word: "when", says: [event] }; }
  / &{ return range().end === 0; } event:(
      "for each/every" on:Models &{ return on.event?.event === "destroys"; } &("[,]" Who? Modal? Deeds) { return { ...on.event, on: { ...on, event: undefined }, subject: "by" }; }
    / "each/every/a" kind:AttackWord? "destroy" by:("[made/scored] by" @Self / "[that]" @Self "makes/scores")? &Yields &{ return !kind || kind.if; }
      { return moment({ event: "destroys", subject: "by", by: by ?? undefined, ...kind }); }
    / on:("the death/destruction of" @Who / @Whose "death/destruction") &Yields { return moment({ event: "destroys", on }); }
    / &"beat/exceed/destroy/destroyed/damaged/targeted/attacked/take/deal" @Happening &":"
    / "[if/when] [the/its] [target 's] defense is beaten/exceeded by" bounds:Bounds &(","/":") &{ return options.own.isFirst; }
      { return moment({ event: "hits", subject: "by", if: [{ if: "margin", ...bounds }] }); }
    ) { return { part: "when", word: "when", says: [event] }; }
  / bounds:Rounds { return { part: "when", word: "while", says: [{ condition: { if: "round", ...bounds }, words: said() }] }; }

Done
  = "attacked | made an attack" { return { event: "attacks" }; }
  / "shot/fired | made a ranged attack" { return { event: "attacks", if: [attackIs("ranged")] }; }
  / "fought | made a melee attack" { return { event: "attacks", if: [attackIs("melee")] }; }
  / "destroyed" on:Object { return { event: "destroys", on }; }
Yields = "costs/restores/heals/gives/grants/lets/allows/forces/causes/deals/inflicts/earns/makes/leaves/removes/pushes/pulls/pins/poisons/exposes/knocks/shakes"
Busy = "charges" { return [{ is: "charged" }]; } / "moves" { return [{ is: "moved" }]; } / Predicates
OnlyKind = "[in]" @MeleeOrRanged "[attacks] only" &(")/:/," / !.) / "(" @MeleeOrRanged ")"
MeleeOrRanged = Melee { return "melee"; } / "ranged/shooting" { return "ranged"; }

// A state with no "while" before it: "at Quality 2 or less", "in Cover".
Circumstance
  = !{ return isAfter(/^(?:target|attacker|defender|victim|it|them|enemy|model|inches)$/, 1); }
    fact:("in/inside" @Terrain / "at" @StatFact / &{ return range().end === 0; } @("with" @StatFact / &"below/above/under" @StatFact))
    { return { part: "when", word: "while", says: [{ facts: [fact], words: said() }] }; }

// Later in a rule, "Pinned:" may begin to say what the status is, or speak of another model.
StateLabel
  = fact:StatFact { return [fact]; }
  / &{ return options.own.isFirst && options.own.timing !== "main-action"; } @(
      "no move/movement" ThisActivation? { return [{ is: "moved", not: true }]; }
    / "engaged" { return [{ is: "engaged" }]; }
    / fact:Condition { return [fact]; }
    )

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
  / "[but] [only] if | provided/providing [that] | should | on condition that | in the event [that]" { return "if"; }
  / "unless | except/save if/when/while | other than when/while | but not if/when/while" { return "unless"; }

Statements
  = first:Event rest:("[,] or [when/if]" @(Event / OnEvent))+ { return { says: [first, ...rest], isEither: true }; }
  / first:Event rest:("and/but [if]" @Statement)* { return { says: [first, ...rest] }; }
  / first:Statement rest:(", or if/while | or [if/while]" @Statement)+ { return { says: [first, ...rest], isEither: true }; }
  / says:Statement|1.., "and/but [if/while]"| { return { says }; }

// Something that is so, as against something that happens.
Statement = statement:(
    "the/this/that/its attack is/was | it is" not:"not"? "[a/an]" is:AttackKind { return { condition: { ...attackIs(is), ...(not && { not: true }) } }; }
  / "the/this/that attack is made | the/this/that attack was made" is:("in" Melee { return "melee"; } / "at range" { return "ranged"; }) { return { condition: attackIs(is) }; }
  / "the/this/that attack comes/came | the/this/that attack is/was made" "from" fact:Distance !"of/from" { return { who: ref("attacker"), facts: [{ ...fact, of: ref("target") }] }; }
  / "the distance/range to/from" who:Role "is" fact:Apart { return { who, facts: [fact] }; }
  / who:Whose "[current]" is:Stat "falls/drops" bounds:(&"below/under" @Bounds / "to" @Bounds) &{ return bounds.atMost > 0 && !bounds.atLeast && !isAfter(/^(?:when|time|after|once)$/, 12); } { return { who, facts: [{ is, ...bounds }] }; }
  / who:Whose "[current]" is:Stat "exceeds" value:Whole { return { who, facts: [{ is, atLeast: value + 1 }] }; }
  / "the terrain [that]" who:(Self / Pronoun) "is/stands [standing] in/on is" trait:Footing { return { who, facts: [{ is: "in-terrain", trait }] }; }
  / "no model has made a melee attack" "[yet]" ThisRound { return { condition: attackIs("first-melee") }; }
  / "[the] target has | [the] target benefits from" not:"no"? "cover" { return { condition: { ...attackIs("cover"), ...(not && { not: true }) } }; }
  / "[the/that] damage is/comes/was" not:"not"? is:Cause { return { condition: { if: "cause", is, ...(not && { not: true }) } }; }
  / bounds:Bounds "damage [is] dealt" { return { condition: { if: "damage", ...bounds } }; }
  / "[the/that] damage is/was" bounds:(Bounds / Exactly) { return { condition: { if: "damage", ...bounds } }; }
  / "[the/its] [target 's] defense is beaten/exceeded/surpassed by" bounds:(Bounds / Exactly) { return { condition: { if: "margin", ...bounds } }; }
  / "a d6 [roll] shows/rolls/scores/is | a d6 comes up" "[a]" bounds:Faces { return { condition: { if: "d6", ...bounds } }; }
  / "it is round" bounds:(Bounds / value:Whole "or later" { return { atLeast: value }; } / value:Whole "or earlier" { return { atMost: value }; } / Exactly)
    { return { condition: { if: "round", ...bounds } }; }
  / "no attacks are/were made [during] [its/this/the] activation" { return { facts: [{ is: "attacked", not: true }] }; }
  / who:Whose "[current]" is:Stat ("is down to | stands at | has dropped/fallen to | has been reduced to" / IsAt) bounds:(Bounds / Exactly) { return { who, facts: [{ is, ...bounds }] }; }
  / who:Whose "[current] quality is below/under its starting/full value/quality" { return { who, facts: [{ is: "wounded" }] }; }
  / is:Stat IsAt bounds:(Bounds / Exactly) { return { facts: [{ is, ...bounds }] }; }
  / "it/they be/were" facts:States { return { who: ref("it"), facts }; }
  / "there is/are" who:Models { return { who, facts: [] }; }
  / who:(Holder / Who)? facts:Predicates { return { who, facts }; }
  / facts:States { return { facts }; }
  / who:Role facts:States { return { who, facts }; }
  ) { return { ...statement, words: said() }; }

Apart = Distance / "greater/longer than" inches:Inches { return { is: "within", inches, not: true }; }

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
  / "in/during the/each/every end phase/step [of each/every/the round] | after each/every round" { return { event: "round-end" }; }
  / "after" on:Whose Turn !"ends/begins/starts" { return { event: "activation-end", on }; }
  / "at [the] start/beginning of [the] game | after deployment [, but before the first round/activation] | before the first round/activation | before the game begins/starts" { return { event: "game-start" }; }
  / edge:Edge "of" "[each/every [of]]" on:Whose? next:"next"? Turn { return { event: `activation-${edge}`, on, isNext: Boolean(next) || undefined, isEvery: !on && said().some(({ word }) => /^(each|every)$/.test(word)) }; }
  / "[at/on] [the/each/every]" &{ return range().end <= 2 || isAfter(/^(?:at|on)$/, 2); } span:("round" { return "round"; } / "activation" { return "activation"; }) "['s]" edge:("start" { return "start"; } / "end" { return "end"; }) { return { event: `${span}-${edge}` }; }
  / "at the end" !. &{ return isAfter(/^activation$/, 12); } { return { event: "activation-end" }; }
  / "[just/right/immediately] before" on:Whose Turn Ends { return { event: "activation-end", on }; }
  / "[just/right/immediately] before the/each round" Ends { return { event: "round-end" }; }
  / "on activation/activating" { return { event: "activation-start" }; }
  ) { return moment(fields); }
Edge = "[at/during] [the] [very]" @("start/beginning/outset/top" { return "start"; } / "end/close/conclusion" { return "end"; })

OnEvent = event:(
    attack:Attack &{ return attack.isHit && !attack.by && !attack.on && range().end <= 4; } &":" { return { ...attack, event: "hits" }; }
  / "on/after [a/an/each/every/any]" attack:Attack &{ return attack.isHit && !attack.isNext; } { return { ...attack, event: "hits" }; }
  / "after/following" attack:Attack &{ return attack.isNamed && !attack.isNext && !attack.isCurrent && (attack.by || attack.on || options.own.timing !== "reactive"); } !Happening
    { return { ...attack, event: attack.isHit ? "hits" : "after-attack" }; }
  / "on [a] [melee] miss" { return { event: "misses", if: said().length > 2 && said().at(-2).word === "melee" ? [attackIs("melee")] : [] }; }
  / "on [a/the] charge" !(Melee? AttackNoun) { return { event: "charges" }; }
  / ("on [a]" / &(AttackWord? "destroy :")) kind:AttackWord? "destroy" &{ return !kind || kind.if; } { return { event: "destroys", ...kind }; }
  / "on [a] natural" Six "[to hit]" { return { event: "hits", if: [attackIs("six")] }; }
  / "on [a] critical failure" { return { event: "after-attack", if: [attackIs("critical-failure")] }; }
  / Zero "successes on [a] thyr ability" { return { event: "thyr-fails", subject: "on" }; }
  / "on [its | this model 's] death/destruction" { return { event: "destroys", subject: "on" }; }
  ) tails:Tail* whole:(&{ return merge(event, ...tails); } { return merge({ if: [], range: [], where: [] }, event, ...tails); })
  { return { subject: "by", ...whole, words: said() }; }

Event
  = "the/a/each round" edge:(Ends { return "end"; } / "begins/starts" { return "start"; }) { return moment({ event: `round-${edge}` }); }
  / ("the game begins/starts" / "every force has deployed | both/all forces/sides have deployed" "[, ahead of the game 's first activation]") { return moment({ event: "game-start" }); }
  / on:Whose next:"next"? Turn edge:(Ends { return "end"; } / "begins/starts" { return "start"; })
    { return moment({ event: `activation-${edge}`, on, isNext: Boolean(next) }); }
  / "[any] damage" event:("would be" { return "would-damage"; } / "is" { return "damages"; }) "dealt/done/inflicted to/on" on:Who tails:Tail* &{ return merge(...tails); }
    { return moment({ ...merge({ if: [], range: [], where: [] }, ...tails), event, on }); }
  / on:Whose "quality" "reaches/hits | drops/falls to | is reduced/brought to" Zero tails:Tail* &{ return merge(...tails); }
    { return moment({ ...merge({ if: [], range: [], where: [] }, ...tails), event: "destroys", on }); }
  / by:Whose "successes beat/exceed" on:Whose? "defense by" bounds:Bounds { return moment({ event: "hits", subject: "by", by, on, if: [{ if: "margin", ...bounds }] }); }
  / attack:Attack &{ return attack.isNamed; } event:Happening &{ return event.subject === "by" && merge({ ...attack, words: null }, event); }
    { return { ...merge({ ...attack, words: null }, event), isOfAttack: true, words: said() }; }
  / who:(Holder / Who) !Participle event:Happening &{ return !event[event.subject]; } { return { ...event, [event.subject]: who, words: said() }; }
  / !(Role (Predicates / States)) @Happening

// "An enemy that targets this model", "targets hit by its shots", "a model it damages".
Relative
  = "that/which/who" @Happening
  / &{ return /(?:ing|ed|^hit|^struck|^shot)$/.test(options.words[range().end]?.word); } @Happening
  / "[that/which/whom]" by:(Self / Pronoun) event:Happening &{ return event.subject === "by" && !event.on && !event.by; } { return { ...event, by, subject: "on" }; }

Happening
  = event:(Active / Passive / Befalls) tails:Tail* &{ return merge(event, ...tails); } result:(&{ return event.event === "attacks"; } @AndResult)?
    { return { ...merge({ if: [], range: [], where: [] }, event, ...tails), ...result, words: said() }; }

// "Shoots at this model and misses".
AndResult = "and/but" event:("misses/missed | fails to hit" { return "misses"; } / "hits/hit" { return "hits"; }) &"," { return { event }; }

// What a model does to another.
Active = "[successfully]" event:(
    "make^/perform^/declare^/launch~/attempt^/resolve^/complete^/finish^" attack:Attack &{ return attack.isNamed; } on:(&{ return !attack.on; } "on" @Object)?
      { return { ...attack, on: attack.on ?? on, words: null, event: attack.isHit ? "hits" : /^(res|com|fin)/.test(said()[0].word) ? "after-attack" : "attacks" }; }
  / "score^/land^" attack:Attack &{ return attack.isHit; } on:("on" @Who)? { return merge({ ...attack, words: null }, { event: "hits", on }); }
  / &{ return isAfter(/^(?:after|once)$/, 3); } "has/have made/resolved/completed/finished" attack:Attack &{ return attack.isNamed && !attack.isHit; }
      { return { ...attack, words: null, event: "after-attack" }; }
  / &{ return isAfter(/^(?:after|once)$/, 3); } "has fired/shot" { return { event: "after-attack", if: [attackIs("ranged")] }; }
  / &{ return isAfter(/^(?:after|once)$/, 3); } event:("has destroyed" { return "destroys"; } / "has hit" { return "hits"; } / "has damaged" { return "damages"; }) on:Object { return { event, on }; }
  / &{ return isAfter(/^before$/, 9); } "can/may attack/target" on:Object { return { event: "attacks", on }; }
  / ("is resolved/over | has been resolved" / &{ return isAfter(/^(?:after|once)$/, 3); } "has attacked") { return { event: "after-attack" }; }
  / "is/are made/declared/aimed/directed/launched/fired against/at/on" on:Object { return { event: "attacks", on }; }
  / "is/are allocated to" on:Object { return { event: "hits", on }; }
  / "choose^/select^/pick^" on:Object "as its/the/a target" attack:("of/for" @Attack)? { return merge({ ...attack, words: null }, { event: "attacks", on }); }
  / "score^/roll^" count:("at least" @Positive "more" / @Positive "or more more") "successes than" on:Whose? "defense"
    { return { event: "hits", on, if: [{ if: "margin", atLeast: count }] }; }
  / "land^/score^/strike^ a/the destroying blow | get^/score^ the destroy" { return { event: "destroys" }; }
  / "land^ a blow" on:("on" @Who)? { return { event: "hits", on, if: [attackIs("melee")] }; }
  / "hit^ and damage^/wound^" on:Object? { return { event: "damages", on, isOfAttack: true }; }
  / "result^ in damage" { return { event: "damages" }; }
  / "cause^" on:Object "to lose [any] quality | to take/suffer damage" { return { event: "damages", on }; }
  / &{ return isAfter(/^(?:when|after|time)$/, 3); } "has/have dealt/inflicted/caused" amount:Damage on:("to/on" @Who)? { return { event: "damages", on, ...amount }; }
  / "attempt^/try~/want~ to attack/target | is/are about to attack/target | would attack/target" on:Object { return { event: "attacks", on }; }
  / "connect~" &Tail { return { event: "hits" }; }
  / "draw^ blood" { return { event: "damages" }; }
  / "take^/put^" on:Object "out of action | out | down" !"of" { return { event: "destroys", on }; }
  / "remove^" on:Object "from play | from the game/table" { return { event: "destroys", on }; }
  / "make^/score^/get^ a destroy" { return { event: "destroys" }; }
  / "roll^ to attack/hit" on:Object? { return { event: "attacks", on }; }
  / "[is] attack^/target^" on:Object? { return { event: "attacks", on }; }
  / "[is] shoot^/fire^ [its weapon] [at/on]" on:Object? { return { event: "attacks", on, if: [attackIs("ranged")] }; }
  / "fight^" on:Object? { return { event: "attacks", on, if: [attackIs("melee")] }; }
  / "charge^ [into contact [with]]" on:Object? { return { event: "charges", on }; }
  / "hits/hitting/strike^" !"down" on:Object? { return { event: "hits", on }; }
  / &{ return isAfter(/^(?:attacks?|shots?)$/, 1) && isAfter(/^(?:should|if|when)$/, 9); } "hit/connect~/land~" &"," { return { event: "hits" }; }
  / &{ return isAfter(/^they$/, 1); } "hit" !. { return { event: "hits" }; }
  / "hit" on:Object { return { event: "hits", on }; }
  / &{ return isAfter(/^(?:attacks?|shots?)$/, 5); } event:("succeeds | is successful" { return "hits"; } / "fails" { return "misses"; }) &("," / "by" Bounds) { return { event }; }
  / "miss^ | fail^ to hit" on:Object? { return { event: "misses", on }; }
  / "beat^/exceed^/top~/surpass~/overcome~" on:Whose? "defense" { return { event: "hits", on }; }
  / "would deal/inflict/cause damage" on:("to/on" @Who)? { return { event: "would-damage", on }; }
  / "would damage/wound" on:Who { return { event: "would-damage", on }; }
  / "deal^/inflict^/cause^/do^" amount:Damage on:("to/on" @Who)? { return { event: "damages", on, ...amount }; }
  / "damage^/wound^/hurt^/injure^/harm^" on:Who { return { event: "damages", on }; }
  / "damages/damaging/wounds/wounding/hurts/injures/harms" &("," / Tail / Modal / Verb) { return { event: "damages" }; }
  / "would destroy" on:Who { return { event: "would-destroy", on }; }
  / "destroy^ | take^ out/down | bring^/cut^/put^/gun^/strike^ down | finish^ off" on:Object? { return { event: "destroys", on }; }
  / "reduce^/bring^/drop^" on:Who "[down] to" Zero { return { event: "destroys", on }; }
  / "move^" inches:Distance "into [base] contact" &{ return inches.is === "beyond" && !inches.not && inches.inches === options.chargeInches; } { return { event: "charges" }; }
  / "roll^ a natural" Six &("to hit" / "on/in/with" Attack) "[to hit]" { return { event: "hits", if: [attackIs("six")] }; }
  / "roll^/suffer^ a critical failure" { return { event: "after-attack", if: [attackIs("critical-failure")] }; }
  ) { return { ...event, subject: "by" }; }

// In "when it attacks it deals", the second "it" begins the next clause.
Object = !(&{ return /^(?:it|he|she|they)$/.test(options.words[range().end - 2]?.word); } Pronoun (Verb / Modal)) @Who !"'s"
Zero = value:Whole &{ return value === 0; } "[quality]"
Damage
  = "[any] damage" { return {}; }
  / bounds:Bounds "[point~ of] damage" { return bounds.atLeast === 1 && !bounds.atMost ? {} : { if: [{ if: "damage", ...bounds }] }; }
  / is:Cause { return { if: [{ if: "cause", is }] }; }

// What is done to a model.
Passive = event:(
    "would take/suffer/receive | is/are about to take/suffer" amount:Damage { return { event: "would-damage", ...amount }; }
  / "would be dealt damage | would be damaged/wounded/hurt/harmed/injured | is/are about to be damaged/wounded | is/are about to lose quality | would lose [any] quality" { return { event: "would-damage" }; }
  / "would be destroyed/removed [from play] | would die | is/are about to die | is/are about to be destroyed" { return { event: "would-destroy" }; }
  / "would be reduced | would drop/fall" "to" Zero { return { event: "would-destroy" }; }
  / &{ return isAfter(/^(?:when|after|time)$/, 3); } "has/have taken/suffered/received" amount:Damage &Tail { return { event: "damages", ...amount }; }
  / "lose^ its/their last [point of] quality/wound | become^ a casualty" { return { event: "destroys" }; }
  / "fall~/die~" &("to" Attack) { return { event: "destroys" }; }
  / "take^/suffer^/receive^ a wound" { return { event: "damages" }; }
  / "take^/suffer^/receive^" amount:Damage { return { event: "damages", ...amount }; }
  / ("lose^ [any] quality | quality is lost" / "lose^" Only1 "or more quality") { return { event: "damages" }; }
  / "come^ under fire" { return { event: "attacks", if: [attackIs("ranged")] }; }
  / "come^ under attack" { return { event: "attacks" }; }
  / "die~/dying/fall~/perish~ | go~ down | leave~ play" !"to" { return { event: "destroys" }; }
  / "drop^/fall^ to | reach^" Zero { return { event: "destroys" }; }
  / "[is/are/be/gets/get/being/becomes/become | has/have been]" @Participle
  ) { return { ...event, subject: "on" }; }

Participle
  = "targeted/attacked | [chosen/picked/selected as] the target" !"is/has" attack:("of" @Attack)? { return { ...attack, words: null, event: "attacks" }; }
  / "defend^ against" attack:Attack { return { ...attack, words: null, event: "attacks" }; }
  / "shot [at] | fired on/at" { return { event: "attacks", if: [attackIs("ranged")] }; }
  / "charged" (&"by" / &{ return isAfter(/^(?:is|are|gets?|being|when|if|after)$/, 2); }) { return { event: "charges" }; }
  / "hit/struck" { return { event: "hits" }; }
  / "missed" { return { event: "misses" }; }
  / "damaged/wounded/hurt/injured/harmed" &("by/in" / &{ return isAfter(/^(?:gets?|being|after|time)$/, isAfter(/^been$/, 2) ? 6 : 5); }) { return { event: "damages" }; }
  / "dealt damage" { return { event: "damages" }; }
  / ("destroyed | removed from play | removed from the game/table | removed as a casualty | taken out [of action] | put out of action | wiped out | cut/gunned/struck down" / "removed" &",") { return { event: "destroys" }; }
  / "reduced/brought [down] to" Zero { return { event: "destroys" }; }

// What befalls one model alone.
Befalls = event:(
    "activate^ | is activated" { return { event: "activation-start" }; }
  / "begin^/start^ its/their/her/an/each" Turn { return { event: "activation-start" }; }
  / ("end^/finish^/complete^ its/their/her/an/each" Turn / "finish^ activating | is done/finished activating | has finished activating | has finished/ended/completed its activation") { return { event: "activation-end" }; }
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
  = "by [a margin of]" bounds:Bounds "[successes/points]" { return { if: [{ if: "margin", ...bounds }] }; }
  / "with" bounds:Bounds "successes more than | more successes than" Whose? "defense" { return { if: [{ if: "margin", ...bounds }] }; }
  / "and beats/exceeds" Whose? "defense" { return {}; }
  / &"(" is:OnlyKind { return { if: [attackIs(is)], isOfAttack: true }; }
  / "with a natural" Six { return { if: [attackIs("six")] }; }
  / "in" Melee !AttackNoun { return { if: [attackIs("melee")], isOfAttack: true }; }
  / fact:Range { return { range: [fact], isOfAttack: true }; }
  / "at range" { return { if: [attackIs("ranged")], isOfAttack: true }; }
  / "with/by/from/using/in/during/on/through/to" attack:Attack &{ return !attack.isNext; } { return { ...attack, words: null, isOfAttack: true }; }
  / &"from" is:Cause { return { if: [{ if: "cause", is }] }; }
  / "from any source" { return {}; }
  / "by/from" by:Who { return { by }; }
  / &{ return isAfter(/^(?:attack|attacking|shooting)$/, 1); } "with" by:Self { return { by }; }
  / "but deals/causes/inflicts/does no damage | without dealing/causing damage" { return { if: [{ if: "damage", atMost: 0 }] }; }
  / "and deals/causes/inflicts [any] damage" { return { if: [{ if: "damage", atLeast: 1 }] }; }
  / "( even if no damage is dealt ) | , even if no damage is dealt | [,] whether or not it deals damage" { return { isHit: true }; }
  / "and/but survives | and/but is not destroyed | without being destroyed" { return { where: [{ is: "quality", atLeast: 1 }] }; }
  / "without" facts:Undone|1.., "or"| { return { where: facts.map(negate) }; }
  / "for the first time" per:Per { return { isFirst: true, per }; }
  / where:Place { return { where }; }
  / "engaged" !"with" { return { where: [{ is: "engaged" }] }; }
  / &{ return isAfter(/^(?:game|activation|turn|round)$/, 1); } fact:Condition { return { where: [fact] }; }
Undone
  = "moving | having moved" { return { is: "moved" }; }
  / "attacking | having attacked" { return { is: "attacked" }; }
  / "charging | having charged" { return { is: "charged" }; }
