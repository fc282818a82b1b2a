Sentence = "this model has/gains/gets" @Bonus|1.., "and"|
Bonus = sign:("+" { return 1; } / "-" { return -1; }) n:Whole "defense" { return { effect: { do: "modify", stat: "defense", amount: sign * n } }; }
Whole = n:("#" { return options.words[offset()].value; }) &{ return Number.isInteger(n); } { return n; }
