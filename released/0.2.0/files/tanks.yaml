# Two tanks hunt a heavy one on its patrol and keep their distance. A scout fears it, and a truck follows them.
#   ./drover run examples/tanks.yaml --gif tanks.gif
drover: 1
map: {size: [110, 70]}
duration: 45
solids:
  - {box: {min: [30, 22, 0], max: [38, 46, 6]}}
  - {box: {min: [56, 12, 0], max: [66, 20, 6]}}
  - {box: {min: [58, 48, 0], max: [68, 56, 6]}}
  - {pillar: {at: [84, 35], radius: 4, height: 9}}
kinds:
  tank: {body: vehicle, radius: 1.4, speed: 6, height: 2.4}
  heavy: {body: vehicle, radius: 1.9, speed: 3.5, height: 3, danger: 0.8}
  scout: {body: vehicle, radius: 1, speed: 8, height: 1.8}
weapons:
  cannon: {speed: 40, gravity: 10, lead: true, spread: 1.5, reload: 2}
  rocket: {speed: 18, turnRate: 120, lifetime: 6, reload: 4}
groups:
  - {name: tanks, kind: tank, team: blue, at: [[14, 30], [14, 38]]}
  - {name: scout, kind: scout, team: blue, at: [[44, 34]]}
  - {name: truck, kind: scout, team: blue, at: [[5, 34]]}
  - {name: heavy, kind: heavy, team: red, at: [[98, 22]]}
orders:
  - {who: tanks, chase: {target: heavy, weapon: cannon, fearless: true, keepAway: 18, turnRate: 80, approachOptions: NAVIGATE, searchTime: 0}}
  - {who: scout, chase: {target: heavy, weapon: rocket, attackWhileScared: true, fleeRadius: 12, coverRange: 14, approachOptions: NAVIGATE}}
  - {who: truck, chase: {leader: tanks, followDistance: 8, keepAway: 12, approachOptions: NAVIGATE}}
  - {who: heavy, chase: {patrol: [[74, 24], [47, 28], [47, 42], [76, 45], [98, 48], [98, 22]], keepAway: 0, turnRate: 50}}
changes:
  - {time: 20, hazard: {at: [20, 22], radius: 9, seconds: 8}}
# yaml-language-server: $schema=../schemas/scenario.schema.json
