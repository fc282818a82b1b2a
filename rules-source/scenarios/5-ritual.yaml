version: 1
id: ritual
name: The Rite at Black Stone
mode: ritual-corruption
credit: Scenario and forces made for this unofficial project, not by the author of Coffin Canyon.
description: >-
  A coven means to wake the old stone, and the keepers mean to ring it with wards first.
  The circle is Tainted in round 2, and the dead begin to answer in round 3.
state: exalted
reminders:
  - In the Exalted State monsters work together, and Manlings are quarry. Agree on any effect before you start.
board: [36, 36]

sides:
  - id: coven
    name: Black Stone Coven
    goal: Each Ritual that succeeds in the stone circle is worth 1 Victory Point.
    monsters: true
    edge: north
    force:
      - id: witch
        name: Witch
        stays: true
        card: Q4 D1 M5 Mystic, Dodge, Backlash, Monster
        details: { ritual: { successes: 2, effect: { radius: 4, morale: test } } }
      - id: apprentice
        name: Apprentice
        stays: true
        card: Q4 M5 Mystic, Dodge, Backlash, Monster
        details: { ritual: { successes: 2, effect: { radius: 2, morale: test } } }
      - { id: effigy, name: Effigy, card: "Q5 D1 M5 Brute, Guard, Unnerving, Monster" }
      - { id: spitter, name: Spitter, card: "Q3 R12 Shooter, Poison, Monster" }
      - { id: thrall, name: Thrall, count: 5, card: "Q2 Grunt, Monster" }
  - id: keepers
    name: Ward Keepers
    goal: Each ward that you control at the end of a round is worth 1 Victory Point.
    edge: south
    force:
      - { id: elder, name: Elder, card: "Q4 D1 R12 Leader, Fearless" }
      - { id: bell-ringer, name: Bell Ringer, card: "Q3 R10 Specialist, Sonic" }
      - { id: warder, name: Warder, count: 2, card: "Q3 D1 Brute, Shield Wall" }
      - { id: novice, name: Novice, count: 3, card: "Q2 R10 Grunt" }

terrain:
  - { id: circle, name: Stone circle, is: [sacred, cover], polygon: [[16, 13], [20, 13], [22, 16], [20, 19], [16, 19], [14, 16]], flammable: false }
  - { id: west-arch, name: West bone arch, is: [solid, impassable], rect: [10, 22, 3, 2], flammable: false }
  - { id: east-arch, name: East bone arch, is: [solid, impassable], rect: [23, 22, 3, 2], flammable: false }
  - { id: west-barrow, name: West barrow, is: [cover], rect: [4, 10, 5, 4] }
  - { id: east-barrow, name: East barrow, is: [cover], rect: [27, 10, 5, 4] }

objectives:
  - { id: west-ward, name: West ward, kind: marker, at: [8, 17] }
  - { id: near-ward, name: Near ward, kind: marker, at: [18, 22] }
  - { id: east-ward, name: East ward, kind: marker, at: [28, 17] }

options:
  taintToHaunt: { rituals: 4 }
  moraleTriggers: [haunted]

victory:
  rounds: 5
  margin: 3
  scoring:
    - { for: ritual, points: 1, side: coven, only: [circle] }
    - { for: control, points: 1, side: keepers, when: round-end }

schedule:
  - { round: 2, order: { do: add-trait, terrain: circle, trait: tainted } }
  - { round: 3, order: { do: add-trait, terrain: west-barrow, trait: haunted } }
  - { round: 3, order: { do: add-trait, terrain: east-barrow, trait: haunted } }
  - { round: 4, order: { do: haunt, at: [18, 16] } }
