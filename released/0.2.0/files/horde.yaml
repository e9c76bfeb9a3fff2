# A horde pours through the streets after one runner, who escapes by a teleporter that only he can use, and is caught at last.
drover: 1
map: {size: [120, 72]}
duration: 100
changes:
  - {block: [24, 10, 44, 30]}
  - {block: [24, 40, 44, 62]}
  - {block: [54, 0, 66, 24]}
  - {block: [54, 32, 74, 52]}
  - {block: [84, 10, 104, 28]}
  - {block: [84, 38, 104, 62]}
links:
  - {from: [113.5, 66.5], to: [8.5, 66.5], oneWay: true, seconds: 0, cost: {default: blocked, hero: 1}}
kinds:
  zombie: {radius: 0.35, speed: 2.6}
  hero: {radius: 0.4, speed: 3.6, movementClass: hero}
groups:
  - {name: hero, kind: hero, team: blue, at: [[30, 35]]}
  - {name: horde, kind: zombie, team: orange, count: 1000, within: [0, 0, 20, 56]}
  - {name: latecomers, kind: zombie, team: orange, count: 200, within: [46, 58, 70, 71], time: 20}
orders:
  - {who: hero, moveTo: [78, 28]}
  - {who: hero, moveTo: [112, 6], queue: true}
  - {who: hero, moveTo: [112, 58], queue: true}
  - {who: hero, moveTo: [10, 34], queue: true}
  - {who: [horde, latecomers], engage: hero, range: 0.2}
# yaml-language-server: $schema=../schemas/scenario.schema.json
