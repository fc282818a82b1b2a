// A sentence is a row of parts in any order: who, what happens, when, on what condition, how long and how often.
// The grammar only names the parts (see ../syntax.ts). What they mean together is worked out in ../meaning.
//
// A quoted pattern is made of whole words. `a/b` is either word, `[a b]` may be left out, and `|` parts alternatives,
// of which the first that fits is taken: put the longer first. `gain~` is gain or gains, and `gain^` is gaining too.
// Words are in lower case, and those in ../lexicon.ts have one spelling: write model, never unit.

{{
  const scale = (amount, by) =>
    typeof amount === "number"
      ? amount * by + 0
      : { ...amount, times: amount.times * by, ...(amount.plus && { plus: amount.plus * by }) };
  const negate = (fact) => ({ ...fact, not: fact.not ? undefined : true });
  const anyOf = (facts) => (facts.length === 1 ? facts[0] : { is: "any", among: facts });
  const attackIs = (is) => ({ if: "attack", is });
  const ATTACK = { if: [], range: [] };
  /** Joins what several phrases say of one thing. It gives null where two say the same part. */
  const merge = (...pieces) => {
    const whole = {};
    for (const [key, value] of pieces.flatMap((piece) => Object.entries(piece ?? {}))) {
      if (value === undefined || value === null) continue;
      if (Array.isArray(value)) whole[key] = [...(whole[key] ?? []), ...value];
      else if (key in whole && whole[key] !== value) return null;
      else whole[key] = value;
    }
    return whole;
  };
  const standing = (effect, more) => ({ part: "verb", verb: { kind: "standing", effect }, ...more });
  const deed = (effect, more) => ({ part: "verb", verb: { kind: "deed", effect }, ...more });
  const act = (verb, more) => ({ part: "verb", verb, ...more });
  const modify = (stat, amount, more) => standing({ do: "modify", stat, amount }, more);
  const scope = (fields) => ({ part: "scope", rolls: [], ...fields });
  const immuneTo = (id) =>
    id === "shaken" || id === "panicked" ? { do: "ignore", what: id === "shaken" ? id : "panic" } : { do: "immune", to: id };
  /** A change to the dice of some rolls. An attack that is made on a model, or on friends, has no other subject. */
  const rollsAt = (amount, list) =>
    list.attack?.on && !list.attack.by && (list.attack.on.ref !== "models" || list.attack.on.facts.some(({ is, not }) => is === "friend" && !not)) && list.rolls.length === 0
      ? [{ part: "subject", who: { ref: "attack", attack: list.attack, words: list.attack.words } }, standing({ do: "dice", amount })]
      : [standing({ do: "dice", amount }), list];
  /** A die for each point of a model's damage says when it is rolled. */
  const saving = (dice, on, words) => [
    { part: "when", word: "when", says: [{ ...ATTACK, where: [], event: "would-damage", subject: "on", on, words }] },
    act({ kind: "save", dice }),
  ];
  const untargetable = (attack) => [standing({ do: "cannot", what: "be-targeted" }), scope({ attack: { ...attack, isIncoming: true } })];
  const lacks = (abilities) => joined(abilities.map((ability) => standing({ do: "lacks", ability })));
  const reroll = ({ dice, rolls, more, then = [] }) => [standing({ do: "reroll", dice, rolls }, more), ...then];
  const AND = { part: "join", by: "and" };
  const joined = (parts) => parts.flatMap((part, index) => (index === 0 ? [part] : [AND, part])).flat();
}}

{
  const said = () => options.words.slice(range().start, range().end);
  const ref = (kind, more) => ({ ref: kind, words: said(), ...more });
  const moment = (fields) => ({ if: [], range: [], where: [], subject: "on", ...fields, words: said() });
  const saysUpTo = () => /\b(?:up to|as far as|at most|no more than|maximum)\b/.test(said().map(({ word }) => word).join(" ")) || undefined;
  /** Whether one of the last few words fits. */
  const isAfter = (pattern, count) =>
    options.words.slice(Math.max(0, range().end - count), range().end).some(({ word }) => pattern.test(word));
  /** Whether the last word has stood in the sentence before, as in "a Monster… that Monster". */
  const isNamedTwice = () => options.words.slice(0, range().end).filter(({ word }) => word === options.words[range().end - 1].word).length > 1;
  /** Only an attack's dice can miss. */
  const missedRolls = () => (said().some(({ word }) => /^miss/.test(word)) ? "attack" : undefined);
  const nameHere = (kind) => options.nameAt(kind, options.words, range().end);
}

Sentence = "[(]" aside:Aside "[)]" !. { return [{ ...aside, words: said() }]; } / parts:Part+ { return parts.flat(); }

Part = parts:(
    Label / Anyway / BeforeDice / PointSaved / UnlessPassed / Outcome / Limit / Duration / When / AsAction / Options / YouMay / Verb / Causative / Subject / Scope / Modal / Filler / Join / Circumstance
  ) { return [parts].flat().map((part) => ({ ...part, words: said() })); }

Subject
  = "aura/range [(]" inches:Inches "[)] :/—" who:Models { return { part: "subject", who: { ...who, facts: [...who.facts, { is: "within", inches }] } }; }
  / who:Models ":" way:Shoves rest:ShoveRest { return [{ part: "subject", who }, act({ kind: "shove", way, ...rest })]; }
  / "no" who:Models "may/can" all:Bans &{ return !who.count && !who.bounds; }
    { return [{ part: "subject", who: { ...who, count: "all" } }, ...all]; }
  / !AttackSubject "[all/any/every/each/the]" rolls:RollsNoun "made/taken/rolled by | of/for" who:Who &(Modal? Verb) { return [{ part: "subject", who }, scope({ rolls })]; }
  / !AttackSubject list:Rolls &{ return list.whose; } &(Modal? Verb) { return [{ part: "subject", who: list.whose }, scope({ ...list, whose: undefined })]; }
  / who:(Recalled / &"hit | [a/an/any/each/every] enemy hit by" @Models / AttackSubject / Ground / Holder / Who) { return { part: "subject", who }; }

// "Allow a friend to move" says the same as "a friend may move".
Causative
  = Agent? "allow~/let~/permit~/enable~" who:Who "[to]" &Verb isChoice:(&(Reroll / Strike) { return true; })?
    { return [{ part: "subject", who }, ...(isChoice ? [{ part: "modal", may: true }] : [])]; }
  / "treat~/count~" who:Who "as having" boon:Boon { return [{ part: "subject", who }, { ...boon, isGain: true }]; }
  / Agent? "prevent~/stop~/bar~/keep~" who:Who "from" all:Bans { return [{ part: "subject", who }, ...all]; }
  / may:(Agent @"[may/can]")? "force~/compel~/order~/command~/cause~" who:Who "to" &Verb
    {
      const isWilling = who.facts?.some(({ is, not }) => is === "friend" && !not);
      const modal = { part: "modal", ...(may && { may: true, isYours: true }), ...(!isWilling && { must: true }) };
      return [{ part: "subject", who }, modal];
    }
Agent = "this ability" / Self

YouMay
  = "[,] if you wish/like/want/choose [to] [,] | [,] at your option/discretion [,]" { return { part: "modal", may: true, isYours: true }; }
  / ("you" / &{ return options.own.isFirst && !isAfter(/^(?:a|an|any|target|attacker|enemy|enemies|models)$/, 30); } "its controller/owner/player" / "this model 's controller/owner/player") "may/can [choose/elect to]" ("have" &Who)? { return { part: "modal", may: true, isYours: true }; }

Modal
  = "may/can [choose/elect/opt to] | is/are allowed/able/permitted/free to | has/have the option to | get~ to | optionally"
    (", if it wishes/likes/wants/chooses ,")? { return { part: "modal", may: true }; }
  / "must | has/have to | is/are forced/required/made to | will/shall" { return { part: "modal", must: true }; }
  / "also | in addition | additionally | as well | too" { return { part: "modal", also: true }; }

Join
  = ", which/who" &(Verb / Modal) &{ return isAfter(/^(?:choose|pick|select|nominate)s?$/, 16); }
    { return [{ part: "join", by: "then" }, { part: "subject", who: ref("chosen") }]; }
  / ("[,] [and] then | [, and] afterward | followed by" / "[,] after that/which" !"attack is/has") { return { part: "join", by: "then" }; }
  / ", and" { return { part: "join", by: "and", comma: true }; }
  / "and | plus" { return AND; }
  / "[,] but/yet" { return { part: "join", by: "but" }; }
  / "[,] or [else]" { return { part: "join", by: "or" }; }
  / "[:] •" { return { part: "join", by: "item" }; }
  / ":/—/=" { return { part: "join", by: "colon" }; }
  / "," { return { part: "join", by: "comma" }; }
  / "." { return { part: "join", by: "then" }; }
  / "in order to | to" &Verb { return { part: "join", by: "to" }; }

Options
  = "[choose~/pick~/select~ | do/does | gain~/get~]" Only1 "of [the following | these [things]] [effects/options]"
    { return { part: "options" }; }
  / "choose~/pick~/select~" Only1 &":" { return { part: "options" }; }
  / "either" { return { part: "options" }; }

// Words that change nothing. Brackets may stand around any part.
Filler
  = "immediately/instantly/promptly/simply/always/now | [,] at once | right/straight away | there and then | at all times | in return/response | on the spot"
    { return []; }
  / &{ return isAfter(/^(?:damage|defense)$/, 8); } NoLessThan0 { return []; }
  / "(/)" { return []; }
  / &{ return isAfter(/^(?:may|can)$/, 1); } "just" &Verb { return []; }
  / "automatically" &Harm { return []; }
  / &{ return isAfter(/^(?:cannot|not)$/, 4); } "at all | of any kind" !"times" { return []; }
  / &{ return isAfter(/^next$/, 3); } "only" !. { return []; }
  / "instead of | rather than" "becoming/being shaken" &{ return isAfter(/^panic/, 6); } { return []; }
  / "instead [of the usual result]" { return { part: "instead" }; }
  / "first" &(Test / Move) { return []; }
  / &{ return range().end > 1; } "each/all/both" &(Verb / Modal) { return []; }
  / "only" &(When / Scope) { return []; }
  / "gain~/get~/has/have/suffer~ [all of] [the following [effects/benefits]]" &":" { return []; }
  / &{ return isAfter(/^(?:attacks?|attacking|attacked)$/, 14); } "[,/(] whether [or not] it/the [attack] hit~ [or not/misses/missed] | [,/(] hit or miss" &{ return isAfter(/^(?:or)$/, 6) && isAfter(/^(?:after|once)$/, 26); } { return []; }
  / &{ return isAfter(/^(?:destroyed|dies|reduced)$/, 30); } "before it is removed [from play] | before removing it" { return []; }
  / &{ return range().end === 0; } "effect~/result/bonus/benefit/drawback/penalty :/—" { return []; }
  / &{ return isAfter(/^(?:more|extra|less|fewer|further|farther|faster|slower|higher|lower)$/, 5); } "than normal/usual | than it otherwise/normally would" { return []; }
  / &{ return isAfter(/^(?:die|d6|test|morale)$/, 1); } "first/beforehand" &(!. / Join) { return []; }
  / &{ return isAfter(/^hits?$/, 20); } "[,] even if it takes/suffers no damage | [,] even if no damage is dealt" { return []; }

BeforeDice
  = ("before [the/any] dice are rolled | before the/that attack [roll] is made/rolled/resolved | before the attack roll | before rolling [attack dice | to hit] | ahead of the attack roll"
    / "before resolving/making/rolling the/that attack")
    { return { part: "before-dice" }; }

// What holds anyway: a move waits until the attack is over, and a hit deals its damage.
Anyway
  = &{ return isAfter(/^(?:hits?|destroys|damage[sd])$/, 14); } "[immediately] after/once the/that attack is/has [been] resolved [,]" &(Who? Modal? Move) { return []; }
  / &{ return isAfter(/^hits?$/, 24); } "in addition to | on top of | as well as" "[the/its/any] [normal/usual] damage [dealt]" !"from/of/to" { return []; }

Label
  = "passive" &(!. / ":/—/,") { return { part: "timing", timing: "passive" }; }
  / "reactive/reaction" &(!. / ":/—/,") { return { part: "timing", timing: "reactive" }; }
  / "as a reaction" { return { part: "timing", timing: "reactive" }; }
  / "[main] action" &(!. / ":/—/,/(") { return { part: "action" }; }
  / "free action" &(!. / ":/—/,/(") { return { part: "action", free: true }; }

AsAction
  = "as a free action | without spending/using an action | at no action cost" { return { part: "action", free: true }; }
  / "as/for/with | at the cost/price of | in place of" One "[main] action" { return { part: "action" }; }
  / &{ return range().end === 0; } "[this [ability] | it] costs" One "[main] action" &":/,/—" { return { part: "action" }; }
  / "[by] spend^/use^/take^ | give~ up" (One / "its") "[main] action" "[to]" { return { part: "action" }; }
  / "[at any time/point] during/in its [own] activation" { return { part: "own-activation" }; }

Limit
  = "[but] [usable] [only | up to | no/not more than | at most | [a] max/maximum [:] [of] | limit/limited [:/to] | uses/frequency :]" times:Times per:Per each:ForEach? "[only | at most]"
    { return { part: "limit", limit: { times, per, ...each } }; }
  / "[only]" times:Times each:ForEach per:Per { return { part: "limit", limit: { times, per, ...each } }; }
  / "[max/maximum/limit [:]]" times:Positive "slash" per:Span { return { part: "limit", limit: { times, per } }; }
  // "Each round, it may re-roll one die".
  / &{ return range().end === 0; } &"each/every/in/during" per:Per &("," Who? (Modal / YouMay) "reroll" "[up to]" (Only1 / "a single") !(Failed? DiceKind? "die/dice" Per))
    { return { part: "limit", limit: { times: 1, per } }; }
  / Only1 "use only" { return { part: "limit", limit: { times: 1, per: "game" } }; }

Times = "once | a single time/use" { return 1; } / "twice" { return 2; } / "thrice" { return 3; } / @Positive "time~/use~/x/×"
Per = "in/during each of its activations" { return "activation"; } / ("per/a/an/each/every" / "in/during [any]" Only1 / "in/during each/every/a/an/any/the") @Span / "slash" @Span
Span = "activation" { return "activation"; } / "[game] round" { return "round"; } / "[whole/entire] game" { return "game"; }
ForEach = "per/for [each] [enemy/friendly] model | per/for [each] enemy/friend" { return { each: true }; }

Duration = lasts:Lasts { return { part: "lasts", lasts }; }

Lasts
  = Until "[the] end/close of [the/this/that] [current]" @Period
  / Until "[the/this]" @Period "'s end"
  / Until "[the/this/that] [current]" @Period Ends
  / "for [the] rest/remainder/duration/balance of | for what remains of | for what is left of" "[the/this/that] [current]" @Period
  / "for/throughout the whole/entire/remaining game | for as long as the game lasts" { return {}; }
  / (Until "[the] start/beginning of [the] next round" / Until "the next round begins/starts") { return { until: "round" }; }
  / &{ return isAfter(/^(?:cannot|not)$/, 6); } "before [the] end of" whose:Whose "next" Turn { return { until: "next-activation", whose }; }
  / Until "after" whose:Whose "next" Turn { return { until: "next-activation", whose }; }
  / "[for/during] this [current] | for/during the current | for the/that" @ShortPeriod
  / Until "[the] end of" whose:Whose? "next" Turn { return { until: "next-activation", whose }; }
  / Until whose:Who "has next activated | finishes/completes/ends its/their next activation | has finished/completed its next activation" { return { until: "next-activation", whose }; }
  / "through [the] end of" whose:Whose? "next" Turn { return { until: "next-activation", whose }; }
  / Until whose:Whose "next" Turn Ends { return { until: "next-activation", whose }; }
  / Until "[the] start/beginning of" whose:Whose? "next" Turn { return { until: "next-activation-start", whose }; }
  / Until whose:Whose? "next" Turn "[begins/starts]" { return { until: "next-activation-start", whose }; }
  / Until whose:Who "next activate~ | activate~ again/next" { return { until: "next-activation-start", whose }; }
  / "[during/in/on/for/throughout]" whose:Whose? "next/following" Turn { return { until: "during-next-activation", whose }; }
  / (Until "[the] end of" / "for [the] rest/remainder of") whose:Whose "[current]" Turn { return { until: "activation", whose }; }
  / (Until / "before") whose:Whose Turn Ends { return { until: "activation", whose }; }
  / Until "the/that attack is resolved/over | the/that attack has been resolved" { return { until: "attack" }; }
  // As the author uses it.
  / "for" (Only1 / "a") "round" { return { until: "round" }; }
  / "permanently | for good | from then/now on" { return {}; }

Until = "[from now | lasting] [up] until/till/til"
Ends = "ends/closes/finishes/concludes | is over/done/finished/out/complete/completed | runs out | has ended/finished | comes/draws to an/a end/close"
Turn = "activation~/turn"
Period = "[the] next/following round" { return { until: "next-round" }; } / "game" { return {}; } / "attack" { return { until: "attack" }; } / ShortPeriod
ShortPeriod = "round" { return { until: "round" }; } / "activation" { return { until: "activation" }; }

UnlessPassed = "unless" who:(Pronoun / Self / Chosen / Role) "[can]" test:TestOf &{ return test.mustPass; } { return { part: "unless-passed", who, test }; }

// What follows from a roll, a test or a choice that came just before.
Outcome
  = "on [a/an] [[d6/die] roll/result/score of [a/an] | d6 of]" bounds:Faces "[on a d6]" { return { part: "outcome", on: "roll", bounds }; }
  / &{ return range().end === 0 || isAfter(/^:$/, 1); } "with a" bounds:Faces &"," { return { part: "outcome", on: "roll", bounds }; }
  / "if a" bounds:Faces "is rolled | comes up" { return { part: "outcome", on: "roll", bounds }; }
  / "a/any [d6/die] roll/result/score of [a] | rolls/results of" bounds:Faces ("means [that]" / &Verb) { return { part: "outcome", on: "roll", bounds }; }
  / &{ return range().end === 0; } bounds:Bounds &(Prevent / Inflict) &{ return !options.own.isFirst; } { return { part: "outcome", on: "roll", bounds }; }
  / "a" bounds:Faces &{ return range().end <= 6; } ("means [that]" / &(Prevent / Inflict / Heal / Cure)) { return { part: "outcome", on: "roll", bounds }; }
  / ("should it/the [die/d6] show/roll | should the result/roll be | if/when it/the [die/d6] lands on" / "if/when [the/that [d6/die] result/roll/score is | the/that die/d6 is/shows/rolls | the/that result/roll shows | it is/shows/rolls | it/the [die/d6] comes up | you roll/get/score]") "[a/an]" bounds:Faces !(!"target/attacker" (Other / Kind / Noun)) &(",/:" / Verb / Subject)
    { return { part: "outcome", on: "roll", bounds }; }
  / &{ return range().end === 0 || isAfter(/^:$/, 1); } bounds:Faces "," !Whole { return { part: "outcome", on: "roll", bounds }; }
  / bounds:Faces ":/—/=" { return { part: "outcome", on: "roll", bounds }; }
  / "on any other result/roll | otherwise | if not | if it does not" !"succeed/pass" !Status &(",/:" / Verb / Subject / Modal) { return { part: "outcome", on: "otherwise" }; }
  / on:TestResult { return { part: "outcome", ...on }; }
  / "if" Who "does/do [so]" !"not" { return { part: "outcome", on: "done" }; }
  / "if so | if you do [so]" { return { part: "outcome", on: "done" }; }
  / "either way | in any/either case | whatever the result" { return { part: "outcome", on: "anyway" }; }

TestResult
  = "on [a] failure/fail | on a failed test | if [the/that/this test/roll is | it is] failed | if the/that/this test/roll fails | failure/fail :" { return { on: "failed" }; }
  / "on [a] success/pass | on a passed/successful test | if [the/that/this test/roll is | it is] passed/successful | if the/that/this test/roll succeeds/passes | success/pass :"
    { return { on: "passed" }; }
  / "[a] failure | a failed test" ("means [that]" / &(Inflict / Harm)) { return { on: "failed" }; }
  / "[a] success | a passed/successful test" "means [that]" { return { on: "passed" }; }
  / "should the/that test fail | should the/that test be failed | if unsuccessful" { return { on: "failed" }; }
  / "should the/that test succeed | should the/that test be passed" { return { on: "passed" }; }
  / &{ return range().end === 0; } "unless" who:Who "passes/succeeds" &"," { return { on: "failed", who }; }
  / "if/should" who:Who on:FailOrPass { return { on, who }; }
  / "those/any/each/all/anyone [model~/enemy/enemies] that/who/which | a/an/every model/enemy/target that/who/which | models/enemies that/who/which"
    on:FailOrPass { return { on, isSubject: true }; }

FailOrPass = @("fail~ | does/do not pass/succeed" { return "failed"; } / "pass~/succeed~" { return "passed"; }) "[the/this/that test]" !Rolls
