// Whole sentences about the rest of the rule: its limit, its exceptions, and reminders of what holds anyway.

Aside = @(Reminder / FollowsUp / StacksUpTo / Stacks / AsideLimit / AsideLasts / Exception / Reach) &("[)]" !.)

This
  = ("this/the ability/rule/aura/action" / OwnName) { return { isWhole: true }; }
  / "this/the/that bonus/effect/penalty/reroll/protection | this/it" { return {}; }

AsideLimit
  = (Self / This)? "cannot | may not" "be used/taken | use this ability | do this/so" "more than" times:Times per:Per { return { part: "aside", limit: { times, per } }; }
  / (Self / This)? "[can/may/is/has] [only] [usable | be used/triggered/done/taken/performed/activated | use [it | this [ability/action]] | do so/this/it | trigger~/work~/happen~/apply~/occur~] [only]" limit:Limit
    { return { part: "aside", limit: limit.limit }; }
  / "[each/an/a] enemy/model [model] [can/may] [only] test~ [only] | each/an/a enemy/model [model] is affected [only]" times:Times per:Per
    { return { part: "aside", limit: { times, per, each: true } }; }
  / "the test comes" limit:Limit { return { part: "aside", limit: limit.limit }; }
  / "all of this is usable" limit:Limit "in all" { return { part: "aside", limit: limit.limit, isWhole: true }; }

AsideLasts
  = ((This / "these/both effects | both")? "last~/persist~" / "duration :") lasts:Lasts { return { part: "aside", lasts }; }

Reach
  = "range [:]" inches:Inches { return { part: "aside", reach: { is: "within", inches } }; }
  / is:(Side / "enemies" { return "enemy"; } / "friends" { return "friend"; }) "[models/targets] only" { return { part: "aside", reach: { is } }; }

FollowsUp = "this/that/it is follow up damage" { return { part: "aside", followsUp: true }; }

Stacks
    = (This / "these/the dice/bonuses")? "stack~ [with itself] [until the attack is resolved] | is/are cumulative | pile~ up until it attacks" { return { part: "aside", stacks: true }; }

Exception
  = whole:This? Off word:("if/while/when | for as long as") says:Statements { return { part: "aside", ...whole, only: { part: "when", word: "unless", ...says, words: said() } }; }
  / is:OnlyKind { return { part: "aside", only: { part: "when", word: "if", says: [{ condition: attackIs(is), words: said() }], words: said() } }; }
  / whole:This? "[can/may] [only] [be used | usable | apply~/work~] [only]" &{ return isAfter(/^only$/, 4); } "if/while/when" says:Statements
    { return { part: "aside", ...whole, only: { part: "when", word: "while", ...says, words: said() } }; }
  / (Self / "it") "can/may [only] use/do this [ability/action] [only]" &{ return isAfter(/^only$/, 4); } "if/while/when" says:Statements
    { return { part: "aside", isWhole: true, only: { part: "when", word: "while", ...says, words: said() } }; }
  / "a" fact:Condition "model cannot" ("use this ability" / "[use]" OwnName)
    { return { part: "aside", isWhole: true, only: { part: "when", word: "unless", says: [{ facts: [fact], words: said() }], words: said() } }; }
  / whole:This? Spares causes:Cause|1.., Comma| Stated? { return { part: "aside", ...whole, never: causes.map((is) => ({ if: "cause", is })) }; }
  / whole:This? Spares attack:Attack &{ return attack.if.length === 1 && !attack.by && !attack.on && attack.range.length === 0; } Stated? { return { part: "aside", ...whole, never: attack.if }; }
  / whole:This? Spares spared:Models Stated? { return { part: "aside", ...whole, spared }; }
  / spared:Models "is/are immune/unaffected/exempt [to this [ability/effect]] | is/are not affected | cannot be chosen/targeted/affected" Stated? { return { part: "aside", spared }; }
Off = "ends | does not apply/work/function | cannot be used | may not be used | has no effect | is lost | [is] disabled/suspended/inactive/off"
Spares = "does not apply/work/count to/against/on | does not affect | [has] no effect/bonus on/against | cannot be used on/against | cannot target/affect"
Stated = "[,] unless [otherwise] stated [otherwise] | [,] unless a rule says otherwise"

// Each is true of any rule that has the effect named, and is refused in one that has not.
Reminder
  = This? "does not stack [with itself] | never stacks [with itself] | is not cumulative" { return { part: "aside", needs: "" }; }
  / "further hits make the effect neither stronger nor longer" { return { part: "aside", needs: "status" }; }
  / OwnName "never adds to" OwnName { return { part: "aside", needs: "" }; }
  / "the second/new result stands | you must keep/accept the second/new result" { return { part: "aside", needs: "reroll" }; }
  / "roll separately for each model [in [the] area] | make a separate roll against each model [caught there]" { return { part: "aside", needs: "area" }; }
  / "cover applies normally | cover works as usual" { return { part: "aside", needs: "area" }; }
  / "defense does not apply | defense is no help against it | this damage ignores defense" { return { part: "aside", needs: "damage" }; }
  / "[it] cannot move through impassable terrain | impassable terrain still stops it" { return { part: "aside", needs: "heights" }; }
  / "[it] still tests morale for damage and terrain" { return { part: "aside", needs: "immune" }; }
  / "[it/this] cannot exceed its starting quality | this cannot take/raise/bring it/them above/beyond its/their starting/maximum/full/printed quality | quality cannot exceed its starting value" { return { part: "aside", needs: "restore" }; }
  / "that attack uses the bonus up" { return { part: "aside", needs: "next" }; }
  / "there is no" "bonus [die] or penalty" "to/on this/the test" "beyond normal/usual modifiers" { return { part: "aside", needs: "test" }; }
  // The engine takes the length of a Charge from Impact's own text.
  / "a charge is a move of at least" Inches "into contact" &{ return options.own.id === "impact"; } { return { part: "aside", needs: "charges" }; }
  / "[it] may/can still attack [slash | and/or] defend [itself]" { return { part: "aside", needs: "move" }; }
  / "[it is] only repositioned by scenario [slash | or] special rules" { return { part: "aside", needs: "move" }; }
  / "[it is] dropped on death" { return { part: "aside", needs: "crystals" }; }
  / "[it] blocks clarity , not line of sight | [it] does not block line of sight" { return { part: "aside", needs: "choking" }; }
  / "a model cannot have both" AbilityName "and" OwnName { return { part: "aside", needs: "lacks" }; }
  / "move/movement speed [is] unaffected" { return { part: "aside", needs: "load" }; }
  / "declare [it/this] before rolling" { return { part: "aside", needs: "dice" }; }
  / "d6/roll : result/effect" { return { part: "aside", needs: "roll" }; }
