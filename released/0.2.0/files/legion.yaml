# Ten thousand units in two armies change places, through the gaps of a wall. It is for the playground, which runs on past the duration.
drover: 1
map: {size: [320, 180]}
duration: 40
kinds:
  legionary: {radius: 0.4, speed: 3}
groups:
  - {name: west, kind: legionary, team: blue, count: 5000, within: [6, 20, 66, 160]}
  - {name: east, kind: legionary, team: orange, count: 5000, within: [254, 20, 314, 160]}
allies: [[blue, orange]]
changes:
  - {block: [156, 0, 164, 16]}
  - {block: [156, 52, 164, 72]}
  - {block: [156, 108, 164, 128]}
  - {block: [156, 164, 164, 180]}
orders:
  - {who: west, moveInto: [254, 10, 314, 170]}
  - {who: east, moveInto: [6, 10, 66, 170]}
# yaml-language-server: $schema=../schemas/scenario.schema.json
