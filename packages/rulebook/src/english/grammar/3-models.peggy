// Who a sentence speaks of, and what may be true of a model.

Who = SelfAndOthers / &"this model 's target/victim" @Role / Self / Chosen / Recalled / Models / Role / Pronoun

Self
  = "this model/weapon | the bearer/caster | bearer | itself/self/you/yourself" !"'s bearer" { return ref("self"); }
  / "this ability 's bearer | the bearer/owner of this ability | the model with this ability" { return ref("self"); }
  / "the model in this terrain" &{ return options.own.kind === "trait"; } { return ref("self"); }
  / "[the] model" &{ return isAfter(/^if$/, 2); } &Predicate { return ref("self"); }
  / &{ return range().end === 0 && options.own.isFirst; } "the model" &(Verb / Modal / "'s") { return ref("self"); }
  / "the beast/monster/machine" &{ return options.own.isFirst && !isNamedTwice() && /^\p{Ll}/u.test(options.words[range().end - 1].text); } &(Verb / Modal) { return ref("self"); }
  / "this" Only1 { return ref("self"); }
  / "this/the" OwnType { return ref("self"); }

// As a subject, these too are the model that holds the rule.
Holder
  = ("[a/an/any/each/every/all] model~ with/of this [special] ability/rule/type" / "[a/an/any/each/every/all]" OwnType) !Detail { return ref("self"); }
OwnType = type:TypeName &{ return type.id === options.own.id; } "[model~]"

Role
  = "this model 's target/victim" { return ref("target"); }
  / "the shooter" &{ return options.words[range().end - 1].text === "shooter"; } { return ref("attacker"); }
  / "[the/its/their/that/this] [attack 's] target/defender/victim [model] [of the/that/this attack] | the defending/targeted model" !"enemy/friendly"
    { return ref("target"); }
  / "[the/its/that] attacker/killer | the/that attacking model/enemy [model] | the model/enemy that hit it"
    { return ref("attacker"); }
  / "the triggering model/enemy/friend" { return ref("triggering"); }
  / "that/the [same]" side:Side? "model" { return ref("that", { side }); }
  / "that" kind:KindNoun "[model]" &{ return !kind.plural; } &(Verb / Modal) &{ return isNamedTwice(); } { return ref("that"); }
  / "that/the [same]" side:SideNoun { return ref("that", { side }); }
  / "those/these models/enemies/friends | each/all of them" { return ref("it", { plural: true }); }

// A model of the attack, named by what it did or underwent.
Recalled
  = "the model/enemy [that] it hit/struck/damaged/wounded/attacked" &{ return /^(?:when|after|once|on)$/.test(options.words[0].word) && !isAfter(/^(?:is|gets)$/, 30); } { return ref("target"); }
  / ("the/that hit/struck/damaged/wounded/injured/attacked model/enemy/target" / "the model/enemy that/which/who was hit/struck/damaged/wounded/attacked/targeted" !"by/in/with") { return ref("target"); }
  / "the model/enemy hit/struck/damaged/wounded" &(Verb / Modal) &{ return isAfter(/^[,:]$/, 4); } { return ref("target"); }
  / ("the model/enemy responsible" / "whoever | the model/enemy/one that/who/which" ("attacked/destroyed/damaged/wounded/struck/shot it/him/her" / "dealt the damage | made the/that attack")) { return ref("attacker"); }

Chosen = "the/that chosen/selected/nominated/picked [enemy/friendly] [model/friend/target]" !GroundNoun { return ref("chosen"); }
Pronoun
  = "it/he/she/him" { return ref("it"); }
  / &{ return isAfter(/^(?:of|to|with|toward|from|at|against|hits|targets|damages)$/, 1); } "her" &(Verb / Modal / "," / !.) { return ref("it"); }
  / "they/them" { return ref("it", { plural: true }); }
Whose = "its/her" "[own]" { return ref("it"); } / "their [own]" { return ref("it", { plural: true }); } / "your" { return ref("self"); } / @Who "'s"

SelfAndOthers
  = "[both | either]" Self "and | as well as | plus | along/together with" models:Models &{ return models.plural || models.count === "all"; } { return { ...models, withSelf: true }; }
  / Self "or on" models:Models &{ return models.plural && isAfter(/^effect$/, 20); } { return { ...models, withSelf: true }; }
  / "[either]" Self "or [to/from]" models:Models &{ return !models.plural && models.count !== "all"; } { return { ...models, withSelf: true }; }

Models
  = "whoever | the model/enemy that/who/which" event:Happening { return ref("models", { facts: [], event }); }
  / "[a/any] hit model~/enemy/enemies/target~" &(Verb / Modal)
    { return ref("models", { facts: [], party: "target", event: moment({ event: "hits" }) }); }
  / "[the] target~ of" attack:Attack &{ return attack.by; } { return ref("models", { facts: [], party: "target", event: moment({ ...attack, event: "attacks" }) }); }
  / start:Determiner? kinds:Kind* noun:Noun details:Detail*
    whole:(&{ return merge(start, ...kinds, noun, ...details); } { return merge({ facts: [] }, start, ...kinds, noun, ...details); })
    &{ return !noun.needsMore || start || kinds.length + details.length > 0; }
    { return ref("models", whole); }

Determiner
  = "all [of] [the]" more:Other? { return { count: "all", ...more }; }
  / "each/every" more:Other? { return { count: "all", isEach: true, ...more }; }
  / bounds:Bounds more:Other? { return { bounds, ...more }; }
  / ("a single" / "[any | up to]" Only1) "[chosen]" more:Other? { return { count: "one", ...more }; }
  / "[a] target/chosen" &(Kind / Noun) { return { count: "one" }; }
  / atLeast:Positive more:Other? { return { bounds: { atLeast }, ...more }; }
  / "another | a different" { return { count: "a", other: true }; }
  / "a/an" { return { count: "a" }; }
  / "any" more:Other? { return { count: "any", ...more }; }
  / "no" more:Other? { return { bounds: { atMost: 0 }, ...more }; }
  / &{ return options.own.isFirst && !isAfter(/^(?:a|an|any|target|attacker|enemy|enemies|models)$/, 30); } "its/her" &"friends/enemies" { return {}; }
  / "your" more:Other? { return { facts: [{ is: "friend" }], ...(more ?? { withSelf: true }) }; }
  / Other
Other = "other" { return { other: true }; }

Side = "friendly" { return "friend"; } / "enemy" { return "enemy"; }
SideNoun = "friend" { return "friend"; } / "enemy/opponent" { return "enemy"; }

// A word before the noun.
Kind
  = "friendly or/and enemy | enemy or/and friendly" { return {}; }
  / facts:Quality|1.., "or"| &(Kind / Noun) { return { facts: [anyOf(facts)] }; }
  / "nearby" &(Kind* Noun "[(] within") { return {}; }
  / "attacking" { return { party: "attacker" }; }

Quality
  = is:Side { return { is }; }
  / "non" fact:Quality { return negate(fact); }
  / Condition
  / type:TypeName "[type]" &{ return !type.plural; } { return { is: "type", id: type.id }; }
  / id:Flag "[type]" { return { is: "flag", id }; }
  / "beast/automat/human" "[type]" { return { is: "tag", id: said()[0].word }; }
  / "adjacent" { return { is: "adjacent" }; }
  / "engaged" { return { is: "engaged", isBare: true }; }
  / "visible" { return { is: "in-sight" }; }
  / id:AbilityName &"model~" { return { is: "ability", id }; }

Condition
  = id:Status { return { is: "status", id }; }
  / "wounded/damaged/injured/hurt" !"by" { return { is: "wounded" }; }
  / "unwounded/undamaged/unhurt/uninjured/unharmed" { return { is: "wounded", not: true }; }
  / "unengaged" { return { is: "engaged", not: true }; }
  / "charging" !Who { return { is: "charged" }; }
  / "stationary/unmoved" { return { is: "moved", not: true }; }

Noun
  = "models" { return { plural: true }; }
  / "model" { return { needsMore: true }; }
  / "friends and enemies | enemies and friends" { return { plural: true }; }
  / "friends" { return { plural: true, facts: [{ is: "friend" }] }; }
  / "enemies" { return { plural: true, facts: [{ is: "enemy" }] }; }
  / "bad models" { return { plural: true, facts: [{ is: "enemy" }] }; }
  / "bad model" { return { facts: [{ is: "enemy" }] }; }
  / is:SideNoun { return { facts: [{ is }] }; }
  / "friendly" &Place { return { facts: [{ is: "friend" }] }; }
  / "targets" !((Self / Pronoun) !(Happening / "can see | is") / "a/an/another") { return { plural: true, party: "target" }; }
  / "target" !(Kind / Noun) { return { needsMore: true, party: "target" }; }
  / "attackers" { return { plural: true, party: "attacker" }; }
  / "attacker" { return { needsMore: true, party: "attacker" }; }
  / "everyone/everybody/anyone/anybody/anything/everything/whoever" "[else]" { return { count: "all" }; }
  / kinds:KindNoun|1.., "or/and/slash [a/an]"| { return { plural: kinds[0].plural || undefined, facts: [anyOf(kinds.map(({ fact }) => fact))] }; }

KindNoun
  = type:TypeName { return { plural: type.plural, fact: { is: "type", id: type.id } }; }
  / "monsters" { return { plural: true, fact: { is: "flag", id: "monster" } }; }
  / "mechans" { return { plural: true, fact: { is: "flag", id: "mechan" } }; }
  / id:Flag { return { fact: { is: "flag", id } }; }
  / "beast~/automat~/human~" { const [{ word }] = said(); return { plural: word.endsWith("s"), fact: { is: "tag", id: word.replace(/s$/, "") } }; }

// A phrase after the noun.
Detail
  = "of your/its choice/choosing | [that] you choose/pick" { return { isPicked: true }; }
  / Inclusion
  / "(" facts:Place ")" { return { facts }; }
  / "(" @Inclusion ")"
  / "," @Inclusion ("," / !.)
  / ", and" Self "[itself | too | as well] ," { return { withSelf: true }; }
  / "[and] [that/which/who]" who:(Self / Pronoun) "can see | sees | has line of sight to | can draw line of sight to" { return { facts: [{ is: "in-sight", of: who }] }; }
  / "[and | standing/located/positioned | anywhere | currently]" facts:Place { return { facts }; }
  / "with [a] line of sight to | that/which/who has/have [a] line of sight to" of:Who { return { facts: [{ is: "in-sight", of }] }; }
  / "to which/whom" who:(Self / Pronoun) "has line of sight" { return { facts: [{ is: "in-sight", of: who }] }; }
  / "[that/which/who]" who:(Self / Pronoun) "has in [its] [line of] sight" { return { facts: [{ is: "in-sight", of: who }] }; }
  / "of the" type:TypeName "[model] type" { return { facts: [{ is: "type", id: type.id }] }; }
  / "whose [model] type is" type:TypeName { return { facts: [{ is: "type", id: type.id }] }; }
  / "of [model] type" type:TypeName { return { facts: [{ is: "type", id: type.id }] }; }
  / "flagged/marked [as] | bearing/carrying the" id:Flag "[flag]" { return { facts: [{ is: "flag", id }] }; }
  / "close to | near [to]" of:(Self / Pronoun) "(" fact:Distance ")" &{ return fact.is === "within" && !fact.not; } { return { facts: [{ ...fact, of }] }; }
  / "[that/which/who]" who:(Self / Pronoun) "is engaged with" { return { facts: [{ is: "engaged", of: who }] }; }
  / "[and] that/which/who" facts:Predicates { return { facts }; }
  / "with/having" facts:Possessions { return { facts }; }
  / "without" facts:Possessions &{ return facts.length === 1; } { return { facts: [negate(facts[0])] }; }
  / ("at/of" / &"below/above/under/over") fact:StatFact { return { facts: [fact] }; }
  / "whose [current]" is:Stat IsAt bounds:(Bounds / Exactly) { return { facts: [{ is, ...bounds }] }; }
  / "[that/which/who]" who:(Self / Pronoun) "is touching | is in [base] contact with | is adjacent/next to" { return { facts: [{ is: "adjacent", of: who }] }; }
  / "suffering from | affected by" id:StatusNoun { return { facts: [{ is: "status", id }] }; }
  / ("on its/your/the [own/same] side" / "on/of" Self "'s [own] side") { return { facts: [{ is: "friend" }] }; }
  / "[that] you control | under your control" { return { facts: [{ is: "friend" }], isYours: true }; }
  / "[that] your/an opponent/enemy/enemies control~" { return { facts: [{ is: "enemy" }] }; }
  / event:Relative { return { event }; }

Inclusion
  = "including/counting | as well as" Self "[itself]" { return { withSelf: true }; }
  / (Self "included" / "it/this may/can be" Self) { return { withSelf: true }; }
  / "other than | except [for] | excluding | not including/counting | [but] not | besides" of:(Self / Chosen / Role)
    { return of.ref === "self" ? { isNotSelf: true } : { facts: [{ is: "same", of, not: true }] }; }
  / "other than | except [for] | excluding | but not" "[a/an]" kinds:KindNoun|1.., Comma| "[model~]" { return { facts: kinds.map(({ fact }) => negate(fact)) }; }
  / "[both | whether] friend/friendly/friends or/and enemy/enemies [alike] | of any/either side | on either side" { return {}; }

// Where a model is. It may follow a noun, or "is".
Place
  = "[anywhere] on the table/board/battlefield | in play" { return []; }
  / "within" inches:Inches "of" thing:Landmark { return [{ ...thing, inches }]; }
  / "within" inches:Inches "and [in/within] [line of] sight" of:("of" @Who)? { return [{ is: "within", inches, of }, { is: "in-sight", of }]; }
  / "within" inches:Inches "[of] and visible to | of and in [line of] sight of" of:Who { return [{ is: "within", inches, of }, { is: "in-sight", of }]; }
  / !("up to" Inches !"of/from/away" / "up to" Inches "away" &{ return isAfter(/^(?:push|pull|shove|knock|move|thr[oe]w|driv|hurl)/, 20); }) fact:Distance of:("of/from" @Who)? { return [{ ...fact, of }]; }
  / "adjacent/next to | in [base [to base]] contact with | touching" thing:Landmark { return [{ ...thing, inches: 0 }]; }
  / "adjacent/next to | in [base [to base]] contact with | touching/beside" of:Who { return [{ is: "adjacent", of }]; }
  / "adjacent | in base [to base] contact" { return [{ is: "adjacent" }]; }
  / ("engaged [in melee/combat] with/by | [locked] in combat with" / "[locked/engaged] in" Melee "with") of:Who { return [{ is: "engaged", of }]; }
  / "in/within" of:Whose "[line of] sight" { return [{ is: "in-sight", of }]; }
  / "in/within [line of] sight" of:("of" @Who)? { return [{ is: "in-sight", of }]; }
  / "visible to | seen by | in/within view of" of:Who { return [{ is: "in-sight", of }]; }
  / "out of [line of] sight" of:("of" @Who)? { return [{ is: "in-sight", of, not: true }]; }
  / "[standing] in/inside/within/on" Here { return [{ is: "here" }]; }
  / &{ return options.own.kind === "trait"; } "[standing] here | [standing] inside [it] | [standing] in/within it" !(Terrain / Inches) { return [{ is: "here" }]; }
  / "[standing] in/inside/within/on | occupying" fact:Terrain { return [fact]; }
  / "behind cover" { return [{ is: "in-terrain", trait: "cover" }]; }
  / "in the open | in/on open ground/terrain" { return [{ is: "in-terrain", not: true }]; }
  / "outside [of] | out of" fact:Terrain { return [negate(fact)]; }
  / "carrying/holding" kind:Objective { return [{ is: "carrying", ...kind }]; }

Here = "this terrain [piece/feature] | this ground/area" / "[a/any]" id:TraitName &{ return id === options.own.id; } GroundNoun?

Distance
  = "within/in/inside a" inches:Inches "radius/range" { return { is: "within", inches }; }
  / "within" inches:Inches "range" &(Verb / Modal / "of" / "," / !.) { return { is: "within", inches }; }
  / "inside" inches:Inches { return { is: "within", inches }; }
  / "within [a range/distance/radius of] | no more/farther/further than | up to | at most" inches:Inches "[away]" { return { is: "within", inches }; }
  / "more/farther/further than | over/beyond/outside" inches:Inches "[away/off]" { return { is: "within", inches, not: true }; }
  / "at least" inches:Inches "[away]" { return { is: "beyond", inches }; }
  / "less/closer than" inches:Inches "[away]" { return { is: "beyond", inches, not: true }; }
  / inches:Inches "[away] or more/farther/further | +" "[away]" { return { is: "beyond", inches }; }
  / inches:Number "+ | or more" "inches [away]" { return { is: "beyond", inches }; }
  / inches:Inches "[away] or less/closer" "[away]" { return { is: "within", inches }; }

Terrain
  = "[a/an/any] [piece/area/patch of]" traits:Footing|1.., Comma| GroundNoun? { return anyOf(traits.map((trait) => ({ is: "in-terrain", trait }))); }
  / "[a/an/any]" GroundNoun "with the | that has the | that is" traits:Footing|1.., "or"| "[trait]"
    { return anyOf(traits.map((trait) => ({ is: "in-terrain", trait }))); }
  / "[a/any] [piece of] terrain [piece/feature]" { return { is: "in-terrain" }; }
Footing = TraitName / "cover" { return "cover"; } / "difficult" { return "difficult"; }

Landmark
  = "[a/an/any]" trait:Footing GroundNoun? { return { is: "near-terrain", trait }; }
  / kind:Objective { return { is: "near-objective", ...kind }; }
Objective
  = "[a/an/any] [thyr] crystal~" !"cache" { return { kind: "crystal" }; }
  / "[a/an/any] device" { return { kind: "device" }; }
  / "[a/an/any] objective~ [marker~]" { return {}; }

// What follows a model's name in a condition: "is Shaken", "has not moved and is in Cover".
Predicates
  = first:Predicate rest:("or" @Predicate)+ &{ return [first, ...rest].every((facts) => facts.length === 1); } { return [anyOf([first, ...rest].flat())]; }
  / all:Predicate|1.., "and/but"| { return all.flat(); }

Predicate
  = "survive~/survived | is still alive/standing" !("in/at/with/on" / Who) { return [{ is: "quality", atLeast: 1 }]; }
  / "has/have [already] been" id:Status { return [{ is: "status", id }]; }
  / "has/have yet to" fact:(Deed / "activate" ThisRound? { return { is: "activated" }; }) { return [negate(fact)]; }
  / "is/are [currently/already] not/neither [already/currently]" facts:States &{ return facts.length === 1; } { return [negate(facts[0])]; }
  / "is/are/stand~/remain~/stay~ [currently/already/still/also]" @States
  / "has/have/did/does/do not/neither [yet]" facts:Deed|1.., "or/nor"| { return facts.map(negate); }
  / "has/have/makes/made [made] no attack~" ThisActivation? { return [{ is: "attacked", not: true }]; }
  / "[has/have] remained/stayed/stood/held/kept still/stationary/put | remain~/stay~/stand~/hold~ still/stationary/put | [has/have] remained/stayed in place | [has/have] remained/stayed where it was/is | [has] held its ground/position" ThisActivation? { return [{ is: "moved", not: true }]; }
  / "[has/have] [already]" facts:PastDeed|1.., "or"| { return [anyOf(facts)]; }
  / "[has/have] lost [any] quality | has/have taken/suffered [any] damage" !"this/from" { return [{ is: "wounded" }]; }
  / "has/have no | does/do not have | lack~" facts:Possessions &{ return facts.length === 1; } { return [negate(facts[0])]; }
  / "has/have been reduced to | has/have dropped/fallen to" fact:StatFact &{ return fact.atMost > 0; } { return [fact]; }
  / "[also] has/have/share~" @Possessions
  / "carry~/hold~" kind:Objective { return [{ is: "carrying", ...kind }]; }
  / "carry~/bear~ the" id:Flag "flag/keyword" { return [{ is: "flag", id }]; }
  / "has/have" who:Models &{ return who.count !== "all" && !who.event && who.facts.some(({ is }) => is === "within" || is === "adjacent") && who.facts.every(({ of }) => !of); }
    { const isNear = ({ is }) => is === "within" || is === "adjacent"; return [{ ...who.facts.find(isNear), of: { ...who, facts: who.facts.filter((fact) => fact !== who.facts.find(isNear)) } }]; }
  / "carry~/bear~" id:StatusNoun { return [{ is: "status", id }]; }
  / "occupy/occupies" fact:Terrain { return [fact]; }
  / "cannot see | has/have no line of sight to" of:Who { return [{ is: "in-sight", of, not: true }]; }
  / "can see | see~ | can be seen by | has/have line of sight to | can draw line of sight to" of:Who { return [{ is: "in-sight", of }]; }

States
  = first:State middle:("," @State)* ("[,] or/nor" / "slash") last:State &{ return [first, ...middle, last].every((facts) => facts.length === 1); }
    { return [anyOf([first, ...middle, last].flat())]; }
  / all:State|1.., "and"| { return all.flat(); }

State
  = Place
  / "not" facts:State &{ return facts.length === 1; } { return [negate(facts[0])]; }
  / "out of melee/combat" { return [{ is: "engaged", not: true }]; }
  / "engaged [in melee/combat] | in melee/combat" { return [{ is: "engaged" }]; }
  / "visible" { return [{ is: "in-sight" }]; }
  / &{ return isAfter(/^(?:or|slash)$/, 1) && isAfter(/^is$/, 3); } "moved" { return [{ is: "status", id: "displaced" }]; }
  / "under | suffering [from] | affected by | afflicted by/with | marked as" id:(StatusNoun / Ailment) { return [{ is: "status", id }]; }
  / "[down] on/at/to its last point of quality" { return [{ is: "quality", atLeast: 1, atMost: 1 }]; }
  / fact:Condition { return [fact]; }
  / (&"at least/most/or" / "[at/on | down to]") fact:StatFact { return [fact]; }
  / "[a/an]" kind:KindNoun "[model~]" !Predicate { return [kind.fact]; }
  / &{ return /^\p{Lu}\p{Ll}+less$/u.test(options.words[range().end]?.text); } id:AbilityName { return [{ is: "ability", id }]; }
  / "[a/an]" is:(Side / SideNoun) "[model]" !(Kind / Predicate) { return [{ is }]; }
  / of:(Self / Chosen / Role) &{ return isAfter(/^(?:is|not)$/, 4); } !("'s" / Predicate / Verb / Modal) { return [{ is: "same", of }]; }

StatFact
  = "[its] full/starting/maximum quality" { return { is: "wounded", not: true }; }
  / "below/under its starting/full/maximum/printed quality | less than [its] full/starting quality" { return { is: "wounded" }; }
  / "[a] [current]" is:Stat "[value/score] [of]" bounds:(Bounds / Exactly) { return { is, ...bounds }; }
  / value:Bound is:Stat bounds:(OrMore { return "atLeast"; } / OrLess { return "atMost"; }) "[left/remaining]" { return { is, [bounds]: value }; }
  / bounds:(Bounds / "[only/just]" @Exactly) is:Stat "[left/remaining]" { return { is, ...bounds }; }
  / "more/higher/greater" is:Stat "than" value:Whole { return { is, atLeast: value + 1 }; }
  / "less/lower" is:Stat "than" value:Positive { return { is, atMost: value - 1 }; }
  / "at or below" is:Stat atMost:Bound { return { is, atMost }; }
  / "at or above" is:Stat atLeast:Bound { return { is, atLeast }; }
  / "below/under" is:Stat value:Positive { return { is, atMost: value - 1 }; }
  / "above/over" is:Stat value:Whole { return { is, atLeast: value + 1 }; }
IsAt = "is" ("at" !"least/most/or")?
Stat = "quality/q" { return "quality"; } / "defense" { return "defense"; }

Possessions = facts:Possession|1.., "or"| { return [anyOf(facts)]; }
Possession
  = StatFact
  / "this ability/rule" { return { is: "ability", id: options.own.id }; }
  / "[the/a/an]" id:Flag "[flag/keyword/tag]" { return { is: "flag", id }; }
  / id:StatusNoun { return { is: "status", id }; }
  / "[the]" type:TypeName "[model] type | keyword/tag" { return { is: "type", id: type.id }; }
  / "[the]" id:AbilityName "[ability/keyword/rule]" { return { is: "ability", id }; }
  / "the" id:Tag "tag/keyword" { return { is: "tag", id }; }

PastDeed
  = Travelled
  / "moved [at all] | made/taken/performed a move [action]" ThisActivation? !(Inches / Bounds) { return { is: "moved" }; }
  / "charged | made a charge [move]" ThisActivation? !Who { return { is: "charged" }; }
  / "attacked | made an attack" ThisActivation? { return { is: "attacked" }; }
  / !{ return isAfter(/^(?:when|once|after)$/, 1); } "activated [yet]" ThisRound? { return { is: "activated" }; }
  / "failed a morale test last round" { return { is: "faltered" }; }
  / "been pushed or pulled since it last activated" { return { is: "status", id: "displaced" }; }
  / "come/came out of hiding | come/came out of being hidden" ThisRound { return { is: "revealed" }; }
Deed
  = @PastDeed "[yet]"
  / "move | make/take a move [action]" ThisActivation? { return { is: "moved" }; }
  / "charge" ThisActivation? { return { is: "charged" }; }
  / "attack" ThisActivation? { return { is: "attacked" }; }
ThisActivation = "[yet/earlier | so far] [during/in]" "this/that/its/the [current/same] activation | this turn/round"
ThisRound = "[during/in] this round"
