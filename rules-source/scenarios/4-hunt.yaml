version: 1
id: hunt
name: The Surveyor's Trail
mode: hunt
credit: Scenario and forces made for this unofficial project, not by the author of Coffin Canyon.
description: >-
  A survey party has gone back into the brambles for its lost field book, and a pack has the scent.
  The hunt ends the moment that the book leaves the table or the Surveyor falls.
state: strangewild
reminders:
  - In the Strangewild humans move and see poorly, and Beasts have the advantage in an ambush. Agree on any effect before you start.
board: [36, 36]

sides:
  - id: party
    name: Survey Party
    goal: Only the Surveyor knows the field book. Carry it off your edge for 5 Victory Points. Each cairn that you control at the end of a round is worth 1.
    edge: west
    force:
      - { id: surveyor, name: Surveyor, card: "Q3 D1 R8 Hero, Dodge" }
      - { id: guide, name: Guide, card: "Q4 R12 Leader, Rally(6)" }
      - { id: trapper, name: Trapper, count: 2, card: "Q3 R12 Specialist, Pinning Shot" }
      - { id: bearer, name: Bearer, count: 4, card: "Q2 R7 Grunt" }
  - id: pack
    name: Bramble Pack
    goal: Bring down the Surveyor for 5 Victory Points. Each cairn that you control at the end of a round is worth 1.
    monsters: true
    edge: east
    force:
      - { id: matriarch, name: Matriarch, card: "Q5 D1 M8 Brute, Terror, Fear(6), Monster" }
      - { id: stalker, name: Stalker, count: 2, card: "Q4 M8 Specialist, Ambush, Poison, Monster" }
      - { id: whelp, name: Whelp, count: 3, card: "Q3 M8 Grunt, Blood in the Air, Monster" }

terrain:
  - { id: north-thicket, name: North thicket, is: [cover, difficult], rect: [12, 9, 6, 4] }
  - { id: south-thicket, name: South thicket, is: [cover, difficult], rect: [12, 23, 6, 4] }
  - { id: den, name: Den, is: [cover], rect: [24, 15, 4, 6] }
  - { id: north-butte, name: North butte, is: [solid, impassable], rect: [22, 9, 3, 3], flammable: false }
  - { id: south-butte, name: South butte, is: [solid, impassable], rect: [22, 24, 3, 3], flammable: false }
  - { id: ford, name: Root-choked ford, is: [difficult], rect: [8, 14, 3, 8], flammable: false }

objectives:
  - { id: field-book, name: Field book, kind: cargo, at: [18, 18], carrierMove: -1, needsType: hero }
  - { id: north-cairn, name: North cairn, kind: marker, at: [18, 6] }
  - { id: south-cairn, name: South cairn, kind: marker, at: [18, 30] }

options:
  extraction: true
  cascade: true

victory:
  rounds: 6
  margin: 3
  scoring:
    - { for: control, points: 1, when: round-end, only: [north-cairn, south-cairn] }
    - { for: extracted, points: 5, side: party, only: [field-book], endsGame: true }
    - { for: destroyed, points: 5, side: pack, only: [surveyor], endsGame: true }

schedule:
  - { round: 2, order: { do: add-trait, terrain: north-thicket, trait: hazardous } }
  - { round: 3, order: { do: add-trait, terrain: south-thicket, trait: hazardous } }
  - { round: 4, order: { do: add-trait, terrain: ford, trait: choking } }
