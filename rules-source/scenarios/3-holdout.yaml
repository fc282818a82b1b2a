version: 1
id: holdout
name: Lamps at Relay Nine
mode: holdout
credit: Scenario and forces made for this unofficial project, not by the author of Coffin Canyon.
description: >-
  A relay crew must keep its signal lamps lit until dawn, while the dead come up the road in waves.
  The barricades burn from round 2, and the station floor starts to go in round 3.
state: haunted
reminders:
  - In the Haunted State Haunts may rise from the terrain, and Manlings suffer from fear. Agree on any further effect before you start.
board: [36, 30]

sides:
  - id: crew
    name: Relay Crew
    goal: Light the lamps. Each that you control at the end of a round is worth 1 Victory Point, and so is each model that lives.
    edge: north
    zone: [10, 2, 16, 5]
    force:
      - { id: captain, name: Captain, card: "Q4 D1 R12 Leader, Steadfast" }
      - { id: trooper, name: Trooper, count: 2, card: "Q3 R12 Shooter, Panic Fire" }
      - { id: porter, name: Porter, card: "Q4 M5 Brute, Guard, Grit" }
      - { id: signaller, name: Signaller, count: 3, card: "Q2 R8 Grunt" }
  - id: dead
    name: The Restless
    goal: Put the lamps out. Each that you control at the end of a round is worth 2 Victory Points.
    monsters: true
    edge: south
    force:
      - { id: sexton, name: Sexton, card: "Q4 D1 Leader, Fear(6), Grit, Monster" }
      - { id: hulk, name: Grave Hulk, card: "Q6 D1 Brute, Relentless, Monster" }
      - { id: walker, name: Walker, count: 5, card: "Q3 M7 Grunt, Fearless, Monster" }
      - { id: second-wave, name: Crawler, count: 2, stays: true, card: "Q3 Grunt, Spawn, Monster", details: { spawn: { round: 2, at: [2, 14] } } }
      - { id: third-wave, name: Howler, count: 2, stays: true, card: "Q3 Grunt, Spawn, Monster", details: { spawn: { round: 3, at: [34, 14] } } }

terrain:
  - { id: station, name: Station floor, is: [cover], rect: [14, 3, 8, 5] }
  - { id: west-barricade, name: West barricade, is: [cover, difficult], rect: [7, 14, 6, 1.5], spreads: 4 }
  - { id: east-barricade, name: East barricade, is: [cover, difficult], rect: [23, 14, 6, 1.5], spreads: 4 }
  - { id: wagon, name: Dead wagon, is: [solid, impassable], rect: [16, 18, 4, 2] }
  - { id: west-ditch, name: West ditch, is: [cover], rect: [5, 19, 6, 3], flammable: false }
  - { id: east-ditch, name: East ditch, is: [cover], rect: [25, 19, 6, 3], flammable: false }

objectives:
  - { id: west-lamp, name: West lamp, kind: marker, at: [8, 12] }
  - { id: gate-lamp, name: Gate lamp, kind: marker, at: [18, 14] }
  - { id: east-lamp, name: East lamp, kind: marker, at: [28, 12] }

options:
  moraleTriggers: [burning, leader-lost]
  withdrawalPoints: 1

victory:
  rounds: 5
  margin: 3
  scoring:
    - { for: control, points: 1, side: crew, when: round-end }
    - { for: survived, points: 1, side: crew }
    - { for: control, points: 2, side: dead, when: round-end }

schedule:
  - { round: 2, order: { do: add-trait, terrain: west-barricade, trait: burning } }
  - { round: 3, order: { do: add-trait, terrain: east-barricade, trait: burning } }
  - { round: 3, order: { do: add-trait, terrain: station, trait: unstable } }
  - { round: 5, order: { do: collapse, terrain: station } }
