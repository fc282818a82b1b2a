version: 1
id: skirmish
name: Three Pumps
mode: skirmish
credit: Scenario and forces made for this unofficial project, not by the author of Coffin Canyon.
description: >-
  Three pumps still draw clean water at Tallow Flat, and two outfits have come to work them.
  The livery catches fire in round 2, and by round 3 the noise has woken the graveyard.
state: poisoned
reminders:
  - In the Poisoned State humans wear down with time, and monsters suffer less. Agree on any effect before you start.
board: [36, 36]

sides:
  - id: posse
    name: Tallow Posse
    goal: Each pump that you control at the end of a round is worth 1 Victory Point.
    edge: north
    force:
      - { id: marshal, name: Marshal, card: "Q4 D1 R12 Leader, Rally(6), Grit" }
      - { id: smith, name: Blacksmith, card: "Q4 D1 Brute, Brutal Blow" }
      - { id: rifle, name: Rifle, count: 2, card: "Q3 R18 Shooter, Aim" }
      - { id: rider, name: Outrider, card: "Q4 D1 M8 Cavalry, Impact(1)" }
      - { id: tracker, name: Tracker, card: "Q3 R12 Specialist, Take Cover" }
      - { id: deputy, name: Deputy, count: 4, card: "Q2 R10 Grunt" }
  - id: gang
    name: Cinder Gang
    goal: Each pump that you control at the end of a round is worth 1 Victory Point.
    edge: south
    force:
      - { id: boss, name: Gang Boss, card: "Q4 D1 R12 Leader, Intimidate(6), Dodge" }
      - { id: bruiser, name: Bruiser, card: "Q4 M5 Brute, Armored(1), Furious" }
      - { id: sniper, name: Sniper, count: 2, card: "Q3 R18 Shooter, Deadeye" }
      - { id: knife, name: Knife, card: "Q3 Specialist, Backstab, Fast" }
      - { id: torch, name: Torch, card: "Q3 R12 Specialist, Ignite(6)" }
      - { id: outlaw, name: Outlaw, count: 4, card: "Q2 R10 Grunt" }

terrain:
  - { id: livery, name: Livery, is: [cover], rect: [9, 10, 5, 3] }
  - { id: saloon, name: Saloon porch, is: [cover], rect: [22, 23, 5, 3] }
  - { id: tower, name: Water tower, is: [solid, impassable], rect: [23, 12, 3, 3], flammable: false }
  - { id: jail, name: Jailhouse, is: [solid, impassable], rect: [10, 21, 3, 3], flammable: false }
  - { id: graveyard, name: Graveyard, is: [cover, difficult], rect: [1, 15, 4, 6] }
  - { id: scrub, name: Thorn scrub, is: [cover, difficult], rect: [31, 15, 4, 6] }

objectives:
  - { id: west-pump, name: West pump, kind: marker, at: [7, 18] }
  - { id: town-pump, name: Town pump, kind: marker, at: [18, 18] }
  - { id: east-pump, name: East pump, kind: marker, at: [29, 18] }

victory:
  rounds: 5
  margin: 3
  scoring:
    - { for: control, points: 1, when: round-end }

schedule:
  - { round: 2, order: { do: add-trait, terrain: livery, trait: burning } }
  - { round: 3, order: { do: add-trait, terrain: saloon, trait: burning } }
  - { round: 3, order: { do: add-trait, terrain: graveyard, trait: haunted } }
  - { round: 4, order: { do: haunt, at: [18, 18] } }
