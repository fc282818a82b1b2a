import { passes } from "../test-support/examples.ts";

passes(`
title: The last round is played out, and the marker held then wins
victory: { rounds: 1, scoring: [{ for: control, points: 2 }] }
models: { x: { side: a, card: Q2, at: [5, 5] }, y: { side: b, card: Q2, at: [20, 5] } }
objectives: [{ id: well, kind: marker, at: [6, 5] }]
steps:
  - activate: x
  - interact: well
  - { end: activation, expect: { game: { over: false } } }
  - activate: y
  - { end: activation, expect: { game: { winner: a }, a: { points: 2 } } }
  - { activate: x, refused: game-over }
---
title: Level points are a draw
victory: { rounds: 1, scoring: [{ for: survived, points: 1 }] }
models: { x: { side: a, card: Q2, at: [5, 5] }, y: { side: b, card: Q2, at: [20, 5] } }
steps:
  - activate: x
  - end: activation
  - activate: y
  - { end: activation, expect: { game: { over: true, winner: null } } }
---
title: The last side left wins where the game says so
victory: { lastSide: wins }
models: { x: { side: a, card: Q2, at: [5, 5] }, y: { side: b, card: Q1, at: [6, 5] } }
steps:
  - activate: x
  - { attack: y, dice: [4, 2] }
  - { end: activation, expect: { game: { winner: a } } }
---
title: A side that withdraws keeps its points, and may win on them
victory: { scoring: [{ for: destroyed, points: 1 }] }
options: { withdrawalPoints: 1 }
models: { x: { side: a, card: Q2, at: [5, 5] }, y: { side: b, card: Q1, at: [16, 5] } }
steps:
  - { withdraw: a, expect: { a: { points: 1 }, game: { winner: a }, x: { status: extracted } } }
---
title: With three sides, play goes on after one withdraws
models: { x: { side: a, card: Q2, at: [5, 5] }, y: { side: b, card: Q1, at: [16, 5] }, z: { side: c, card: Q1, at: [26, 5] } }
steps:
  - { withdraw: a, expect: { game: { over: false, turn: b } } }
---
title: A scheduled order is carried out as its round starts
schedule: [{ round: 2, order: { do: add-trait, terrain: barn, trait: Burning } }]
models: { x: { side: a, card: Q2, at: [5, 5] } }
terrain: [{ id: barn, is: [Cover], rect: [20, 20, 2, 2] }]
steps:
  - { activate: x, expect: { barn: { is: [Cover] } } }
  - { end: activation, expect: { barn: { is: [Cover, Burning] }, game: { round: 2 } } }
---
title: The Game Warden activates a neutral model without costing a side its turn
models: { x: { side: a, card: Q3, at: [5, 5] }, y: { side: b, card: Q1, at: [16, 5] }, bear: { side: neutral, card: Q2, at: [6, 5] } }
steps:
  - activate: bear
  - { attack: x, dice: [4, 2], expect: { x: { quality: 2 } } }
  - { end: activation, expect: { game: { turn: a } } }
---
title: The turn passes when the Game Warden removes a side's last ready model
models: { x: { side: a, card: Q1, at: [5, 5] }, y: { side: b, card: Q1, at: [16, 5] } }
steps:
  - { warden: { do: damage, model: x, amount: 1 }, expect: { x: { removed: true }, game: { turn: b } } }
---
title: A sudden ending comes with the activation
victory: { rounds: 2, scoring: [{ for: destroyed, points: 1, only: [y], endsGame: true }] }
models: { x: { side: a, card: Q2, at: [5, 5] }, y: { side: b, card: Q1, at: [6, 5] }, z: { side: b, card: Q1, at: [26, 5] } }
steps:
  - activate: x
  - { attack: y, dice: [4, 2] }
  - { end: activation, expect: { game: { winner: a } } }
---
title: In the last round, a sudden ending waits for the round to be played out
victory: { rounds: 1, scoring: [{ for: destroyed, points: 1, only: [y], endsGame: true }] }
models: { x: { side: a, card: Q2, at: [5, 5] }, y: { side: b, card: Q1, at: [6, 5] }, z: { side: b, card: Q1, at: [26, 5] } }
steps:
  - activate: x
  - { attack: y, dice: [4, 2] }
  - { end: activation, expect: { game: { over: false } } }
  - activate: z
  - { end: activation, expect: { game: { winner: a } } }
`);
