// Numbers, distances and names.

Number = value:("#" { return said()[0].value; }) &{ return value <= 1000; } { return value; }
Whole = value:Number &{ return Number.isInteger(value); } { return value; }
Positive = value:Whole &{ return value > 0; } { return value; }
Only1 = value:Number &{ return value === 1; } { return 1; }
One = ("a single | a/an" / Only1) { return 1; }

X = "x" { return { of: "x", times: 1 }; }
Dice = times:Positive? of:("d3" { return "d3"; } / "d6" { return "d6"; }) plus:("+" @Positive)?
  { return { of, times: times ?? 1, ...(plus && { plus }) }; }
Count = "[a]" @Dice / Positive / X
Inches = @(Dice / value:Number &{ return value > 0; } { return value; } / X) "inches" / "an inches" { return 1; }
Sign = "+/plus" { return 1; } / "-/minus" { return -1; }

More = "more/extra/bonus/further/added" { return 1; } / "fewer/less" { return -1; }

Bounds
  = atLeast:Whole "to" atMost:Whole &{ return atLeast < atMost; } { return { atLeast, atMost }; }
  / atLeast:Bound ("+" / OrMore) { return { atLeast }; }
  / atMost:Bound OrLess { return { atMost }; }
  / "at least | at or above | no less/fewer/lower than" atLeast:Bound { return { atLeast }; }
  / "at most | at or below | no more/higher/greater than" atMost:Bound { return { atMost }; }
  / "equal to or more/greater/higher than | more/greater/higher than or equal to" atLeast:Bound { return { atLeast }; }
  / "equal to or less/lower than | less/lower than or equal to" atMost:Bound { return { atMost }; }
  / "more/greater/higher than | above/over" value:Whole { return { atLeast: value + 1 }; }
  / "less/lower/fewer than | below/under" value:Positive { return { atMost: value - 1 }; }
Exactly = "[exactly]" value:Whole { return { atLeast: value, atMost: value }; }
Bound = Whole / X
OrMore = "or more/higher/greater/better/above/over/up"
OrLess = "or less/fewer/lower/below/under/worse"

Faces
  = faces:Whole|2..5, "[,] or [a] | ,"| &{ return faces.every((face, index) => face === faces[0] + index); }
    { return { atLeast: faces[0], atMost: faces.at(-1) }; }
  / Bounds
  / Exactly

AbilityName = name:(&{ return nameHere("ability"); } { return nameHere("ability"); }) . .|{ return name.length - 1; }| { return name.id; }
TraitName = name:(&{ return nameHere("trait"); } { return nameHere("trait"); }) . .|{ return name.length - 1; }| { return name.id; }
TypeName = name:(&{ return nameHere("unit-type"); } { return nameHere("unit-type"); }) . .|{ return name.length - 1; }| { return name; }
OwnName = id:AbilityName &{ return id === options.own.id; }

Status
  = "pinned [down]" { return "pinned"; }
  / "poisoned" { return "poisoned"; }
  / "exposed" { return "exposed"; }
  / "suppressed/suppression" { return "suppressed"; }
  / "shaken" { return "shaken"; }
  / "panicked/panicking" { return "panicked"; }
  / "hidden" { return "hidden"; }
StateName = &{ return /^\p{Lu}\p{Ll}+ed$/u.test(options.words[range().end]?.text); } !Participle . { return options.toId(said()[0].text); }
StatusNoun = "[the/a/its]" @Status "[status/statuses/condition~/marker~/token~/state~] [condition/effect]"

Flag
  = "mechan/mechanical" { return "mechan"; }
  / "gas mask~" { return "gas-mask"; }
  / "monster" { return "monster"; }
  / "metal" { return "metal"; }
  / "sacred bond" { return "sacred-bond"; }
  / "incorporeal" { return "incorporeal"; }

// Any other word on a card must be marked as one, or a slip of the pen would pass for it.
Tag = words:(!"tag/keyword/and/or/the" @.)|1..3| &"tag/keyword" { return options.toId(said().map(({ text }) => text).join(" ")); }

Comma = ", [and/or] | and/or/nor | slash"
