# An army marches on a keep in formation. Its archers duel across the river, its swordsmen force the ford and both doors, and sappers pull down a tower.
drover: 1
map: {size: [72, 40], legend: {"~": {blocked: true, height: 0}}}
duration: 75
solids:
  - {name: tower, pillar: {at: [14, 5], radius: 2, height: 6}, health: 120}
kinds:
  swordsman: {radius: 0.4, speed: 3, health: 20, damage: 1, targeting: {range: 0.3}}
  archer: {radius: 0.4, speed: 2.6, health: 12, damage: 0.4, traits: archer, targeting: {range: 7, priorities: {archer: 1}}}
groups:
  - {name: swordsmen, kind: swordsman, team: blue, count: 48, within: [8, 13, 16, 29]}
  - {name: archers, kind: archer, team: blue, count: 24, within: [2, 13, 7, 29]}
  - {name: sappers, kind: swordsman, team: blue, count: 10, within: [2, 2, 7, 9]}
  - {name: pickets, kind: archer, team: orange, count: 8, within: [35, 14, 38, 28]}
  - {name: garrison, kind: swordsman, team: orange, count: 16, within: [50, 15, 56, 25]}
  - {name: bowmen, kind: archer, team: orange, count: 8, within: [57, 15, 61, 25]}
changes:
  - {fill: [30, 0, 34, 25], with: "~"}
  - {fill: [30, 31, 34, 40], with: "~"}
  - {block: [48, 11, 66, 29]}
  - {open: [49, 12, 65, 28]}
  - {open: [48, 19, 49, 22]}
  - {open: [56, 28, 59, 29]}
orders:
  - {who: [swordsmen, archers], attackMove: [57, 20], formation: box, facing: 180}
  - {who: sappers, engage: {solid: tower}}
  - {who: pickets, guard: true, holdsPosition: true}
  - {who: [garrison, bowmen], guard: true, leash: 6}
# yaml-language-server: $schema=../schemas/scenario.schema.json
