# A guard patrols, hears a noise, searches, sees the thief and chases him, and takes cover when he is hurt.
# Try: drover run examples/guard.yaml --explain guard
drover: 1
map: {size: [48, 30]}
duration: 50
solids:
  - {box: {min: [9, 8, 0], max: [16, 11, 3]}}
  - {box: {min: [24, 0, 0], max: [25, 17, 3]}}
  - {box: {min: [29, 24, 0], max: [31, 26, 2.5]}}
  - {box: {min: [35, 13, 0], max: [37, 15, 2.5]}}
  - {pillar: {at: [41, 22], radius: 1, height: 3}}
kinds:
  guard: {radius: 0.4, speed: 2.5, health: 10}
  thief: {radius: 0.4, speed: 2.2}
weapons:
  crossbow: {speed: 30, damage: 2.5, lead: true}
groups:
  - {name: guard, kind: guard, team: keep, at: [[5, 5]], brain: brains/guard.yaml}
  - {name: thief, kind: thief, team: thieves, at: [[31, 8]]}
changes:
  - {time: 9, noise: {at: [28, 20], radius: 25}}
orders:
  - {who: thief, time: 20, moveTo: [44, 4]}
  - {who: thief, time: 28, fire: {weapon: crossbow, target: guard}}
  - {who: thief, time: 29, fire: {weapon: crossbow, target: guard}}
# yaml-language-server: $schema=../schemas/scenario.schema.json
