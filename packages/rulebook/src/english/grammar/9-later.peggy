// Flight, training, supplies and the other words that the author's later edition needs.

LaterVerb
  = "fly/flies over terrain and models" { return standing({ do: "ignore", what: "obstacles" }); }
  / "is/are not hindered by what it/they carry/carries" { return standing({ do: "ignore", what: "load" }); }
  / "[pick~ up and] carry~ objectives , [thyr] crystals [,] or/and spare parts without penalty"
    { return standing({ do: "ignore", what: "load" }, { isAllowed: true }); }
  / "this replaces [the] [standard]" all:AbilityName|1.., Comma| "[ability/abilities]" { return [{ part: "subject", who: ref("self") }, ...lacks(all)]; }
  / "cross/crosses" trait:TraitName "[terrain] as open ground/terrain" { return standing({ do: "cross", trait }); }
  / "is/are trained to" training:Training { return standing({ do: "trained", ...training }); }
  / "pass~/move~ through or over models" { return standing({ do: "ignore", what: "models" }); }
  / "need~ no run up to charge" { return standing({ do: "ignore", what: "run-up" }); }
  / "get~ no use from" all:AbilityName|1.., Comma| { return lacks(all); }
  / Never "move toward this model" { return standing({ do: "cannot", what: "approach" }); }
  / "crash/crashes" { return deed({ do: "crash" }); }
  / (Never "be befriended" / "become~ cannotbebefriended") { return standing({ do: "cannot", what: "be-befriended" }); }
  / Never "consume [a/any] thyr crystal~" { return standing({ do: "cannot", what: "consume" }); }
  / "[gain~/get~/has/have]" amount:InchBonus Own Pace "[,] to a minimum of" least:Positive "inches [,]"
    { return standing({ do: "modify", stat: "movement", amount, least }); }
  / "take~/suffer~" amount:Count "further damage from that source" { return deed({ do: "worsen", amount }); }
  / "drop~ what/everything [that] it carries" { return deed({ do: "drop" }); }
  / "take~/gain~/get~" One "further/extra action" { return deed({ do: "gain-action" }); }
  / "spend~" One what:("[thyr] crystal" { return "crystal"; } / "spare parts" { return "spare-parts"; }) { return deed({ do: "spend", what }); }
  / "consume~ an adjacent thyr crystal" { return deed({ do: "spend", what: "cache" }); }
  / "reveal~" one:(One { return true; } / "every/each/all" { return undefined; }) "hidden enemy/enemies" within:("within" @Inches)?
    { return deed({ do: "reveal", one, within: within ?? undefined }); }
  / RollDie ", again for an ability that it already has" { return act({ kind: "roll", anew: true }); }

Training
  = "fight in melee" { return { to: "melee" }; }
  / "interact" { return { to: "interact" }; }
  / "repair" { return { to: "repair" }; }
  / "befriend" whom:Models &{ return !whom.bounds && !whom.event && !JSON.stringify(whom.facts).includes('"of"'); }
    { return { to: "befriend", whom: whom.facts.length > 0 ? whom.facts : [{ is: "same", of: "self", not: true }] }; }
  / "befriend" { return { to: "befriend" }; }

LaterEvent
  = "interact^" { return { event: "interacts" }; }
  / "consume^ a thyr crystal [cache]" { return { event: "consumes" }; }
  / "crash/crashes" { return { event: "crashes" }; }
  / "roll^ a natural" Only1 "in its own activation" { return { event: "rolls-one" }; }
  / "leave^/exit^ the table with | leave^/exit^ the table [while] carrying" "an objective [or [a] thyr crystal]" { return { event: "extracts" }; }

// States that the supplement's abilities name, and so can be cured.
LaterStatus = "hexed/hex" { return "hexed"; } / "staggered/stagger" { return "staggered"; } / "envenomed/venom" { return "envenomed"; }

Travelled = "moved at least" inches:Inches ThisActivation { return { is: "travelled", inches }; }

StacksUpTo = "this stacks up to" most:Positive "times" { return { part: "aside", stacks: true, most }; }
