version: 1
id: extraction
name: The Last Seam
mode: extraction
credit: Scenario and forces made for this unofficial project, not by the author of Coffin Canyon.
description: >-
  A blast has opened one more seam of Thyr in a worked-out pit. Get the crystals off your own edge
  before the gas rises in round 2 and the pit begins to give way in round 3.
state: extracted
reminders:
  - In the Extracted State resources are few, and storms are rare but unstable. Agree on any effect before you start.
board: [36, 36]

sides:
  - id: company
    name: Deep Shaft Company
    goal: Each crystal carried off your edge is worth 3 Victory Points, and each still in hand at the end is worth 1.
    edge: west
    force:
      - { id: foreman, name: Foreman, card: "Q4 D1 R12 Leader, Hardened" }
      - { id: hauler, name: Steam Hauler, card: "Q4 D1 M5 Brute, Mechan, Crystal Feed" }
      - { id: courier, name: Courier, card: "Q3 M8 Cavalry, Fast" }
      - { id: guard, name: Pit Guard, card: "Q3 R18 Shooter, Pinning Shot" }
      - { id: miner, name: Miner, count: 3, card: "Q2 R10 Grunt, Gas Mask" }
  - id: jumpers
    name: Claim Jumpers
    goal: Each crystal carried off your edge is worth 3 Victory Points, and each still in hand at the end is worth 1.
    edge: east
    force:
      - { id: widow, name: The Widow, card: "Q4 D1 R12 Leader, Dodge" }
      - { id: roper, name: Roper, card: "Q4 D1 M5 Brute, Grapple" }
      - { id: rustler, name: Rustler, card: "Q3 M8 Cavalry, Impact(1)" }
      - { id: lookout, name: Lookout, card: "Q3 R18 Shooter, Suppress" }
      - { id: drifter, name: Drifter, count: 3, card: "Q2 R10 Grunt" }

terrain:
  - { id: pit, name: Open pit, is: [difficult], rect: [15, 14, 6, 8], flammable: false }
  - { id: north-spoil, name: North spoil heap, is: [cover], rect: [10, 7, 4, 4], flammable: false }
  - { id: south-spoil, name: South spoil heap, is: [cover], rect: [22, 25, 4, 4], flammable: false }
  - { id: crusher, name: Ore crusher, is: [solid, impassable], rect: [23, 10, 3, 3] }
  - { id: winch, name: Winch house, is: [solid, impassable], rect: [10, 23, 3, 3] }

objectives:
  - { id: north-crystal, name: North crystal, kind: crystal, at: [18, 6], carrierMove: -1 }
  - { id: high-crystal, name: High crystal, kind: crystal, at: [18, 13], carrierMove: -1 }
  - { id: deep-crystal, name: Deep crystal, kind: crystal, at: [18, 18], carrierMove: -1, successes: 1 }
  - { id: low-crystal, name: Low crystal, kind: crystal, at: [18, 23], carrierMove: -1 }
  - { id: south-crystal, name: South crystal, kind: crystal, at: [18, 30], carrierMove: -1 }

options:
  extraction: true

victory:
  rounds: 6
  margin: 3
  scoring:
    - { for: extracted, points: 3 }
    - { for: carrying, points: 1 }

schedule:
  - { round: 2, order: { do: add-trait, terrain: pit, trait: choking } }
  - { round: 3, order: { do: add-trait, terrain: pit, trait: unstable } }
  - { round: 3, order: { do: add-crystal, at: [18, 16] } }
  - { round: 4, order: { do: add-crystal, at: [18, 20] } }
  - { round: 5, order: { do: collapse, terrain: pit } }
