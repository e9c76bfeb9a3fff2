# Catapults batter the gate while flyers strafe the walls. When it falls, tanks and infantry storm the keep.
# Each has a brain of its own. Try: drover run examples/siege.yaml --explain catapults
drover: 1
map: {size: [170, 96]}
duration: 110
solids:
  - {box: {min: [104, 14, 0], max: [108, 40, 4]}, surface: stone}
  - {box: {min: [104, 56, 0], max: [108, 82, 4]}, surface: stone}
  - {box: {min: [108, 14, 0], max: [162, 17, 4]}, surface: stone}
  - {box: {min: [108, 79, 0], max: [162, 82, 4]}, surface: stone}
  - {box: {min: [162, 14, 0], max: [165, 82, 4]}, surface: stone}
  - {box: {min: [105, 40, 0], max: [107, 56, 5]}, surface: wood, name: gate, health: 240}
  - {pillar: {at: [153, 48], radius: 4.5, height: 14}}
  - {box: {min: [124, 22, 0], max: [136, 28, 3.5]}}
  - {box: {min: [124, 68, 0], max: [136, 74, 3.5]}}
  - {pillar: {at: [86, 20], radius: 2.5, height: 3}}
  - {pillar: {at: [90, 77], radius: 3, height: 3}}
kinds:
  soldier: {radius: 0.4, speed: 3, health: 4, damage: 2}
  archer: {radius: 0.4, speed: 2, health: 4}
  tank: {body: vehicle, radius: 1.1, speed: 4.5, health: 90}
  catapult: {body: vehicle, radius: 1.3, speed: 2, turnRate: 60, health: 30}
  raider: {body: flyer, radius: 0.7, speed: 7, health: 14}
groups:
  - {name: catapults, kind: catapult, team: blue, count: 8, within: [50, 28, 58, 68], brain: brains/catapult.yaml, set: {mark: [105, 48, 2.5], objective: [138, 48]}}
  - {name: tanks, kind: tank, team: blue, count: 12, within: [62, 4, 80, 16], brain: brains/tank.yaml, set: {objective: [138, 48]}}
  - {name: north, kind: soldier, team: blue, count: 1150, within: [14, 6, 48, 44], brain: brains/infantry.yaml, set: {objective: [138, 48]}}
  - {name: south, kind: soldier, team: blue, count: 1150, within: [14, 52, 48, 90], brain: brains/infantry.yaml, set: {objective: [138, 48]}}
  - {name: raiders, kind: raider, team: blue, count: 24, within: [2, 30, 10, 66], altitude: 9, brain: brains/raider.yaml, set: {objective: [132, 48]}}
  - {name: garrison, kind: soldier, team: orange, count: 420, within: [116, 33, 144, 63], brain: brains/defender.yaml, set: {rally: [116, 48]}}
  - {name: north archers, kind: archer, team: orange, count: 20, within: [110, 19, 122, 30], brain: brains/archer.yaml}
  - {name: south archers, kind: archer, team: orange, count: 20, within: [110, 66, 122, 77], brain: brains/archer.yaml}
# yaml-language-server: $schema=../schemas/scenario.schema.json
