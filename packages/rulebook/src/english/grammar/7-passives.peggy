// Effects in the passive voice, where what is rolled, dealt or lost comes first.

Passively
  = amount:DiceBonus Be "rolled for/on/with/in" list:RollList { return rollsAt(amount, list); }
  / amount:DiceBonus Be "rolled by" who:Who { return [{ part: "subject", who }, standing({ do: "dice", amount })]; }
  / amount:(Count / One) "die/dice" Be sign:("added to" { return 1; } / "removed/subtracted/deducted from | taken [away] from" { return -1; }) list:RollList
    { return rollsAt(scale(amount, sign), list); }
  / amount:DamageBonus Be "dealt/inflicted/caused by" who:(AttackSubject / Who) { return [{ part: "subject", who }, modify("damage", amount)]; }
  / amount:DamageBonus Be "taken/suffered by" who:Who { return [{ part: "subject", who }, modify("damage-taken", amount)]; }
  / amount:Wounds Be "taken/suffered by | inflicted on" who:Who { return [{ part: "subject", who }, deed({ do: "damage", amount })]; }
  / amount:Sapped Be "lost by" who:Who { return [{ part: "subject", who }, deed({ do: "damage", amount }, { isQualityLoss: true })]; }
  / amount:Mending Be "regained/recovered by" who:Who { return [{ part: "subject", who }, deed({ do: "restore", amount })]; }
  / test:TestNoun Be "taken/made/rolled by" who:Who { return [{ part: "subject", who }, act(test)]; }
  / One "d6/die" Be "rolled" !"for/by/per" { return act({ kind: "roll" }); }

Be = "is/are [then] | must be | has/have to be"
