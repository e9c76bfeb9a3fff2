# Has each sort of map and list of words that a scenario can have.
drover: 1
map: {rows: ["....", "..m.", "....", "...."], cellSize: 4, legend: {m: {cost: 2}}}
duration: 1
routing: {work: 1000}
solids:
  - {box: {min: [1, 1, 0], max: [2, 2, 1]}, blocks: sight, moves: {by: [0, 0, 1], period: 2}}
  - {ramp: {min: [3, 1, 0], max: [5, 2, 1], risesTo: +x}, blocks: [shots]}
  - {pillar: {at: [7, 2], radius: 0.5, height: 1}}
  - {prism: {corners: [[9, 1], [10, 1], [10, 2]], top: 1}}
links: [{from: [1, 9], to: [14, 9]}]
rails: {track: {polyline: [[1, 14, 0], [14, 14, 0]]}}
weapons: {rocket: {speed: 5, turnRate: 90, orbit: brake}}
kinds:
  tank: {body: vehicle, radius: 0.5, speed: 2, jump: {distance: 1}, steering: {avoid: 1}, traits: [armour], targeting: {range: 4, ignored: air}}
  hero: {body: runner, surfaces: {ice: {friction: 0}}}
groups:
  - {name: tank, kind: tank, team: blue, at: [[5, 9]]}
  - {name: hero, kind: hero, rail: track, at: [[2, 14, 0]]}
influence: [{name: mines, team: blue, stamps: [{at: [7, 7], radius: 2}]}]
camera: {follow: hero}
orders:
  - {who: tank, moveTo: [9, 9], formation: line}
  - {who: tank, approach: {point: [9, 9], approachOptions: [NAVIGATE], stepOptions: keepFacing}}
  - {who: tank, retreat: {threat: hero, retreatOptions: [straight]}}
  - {who: tank, chase: {patrol: [[5, 9], [9, 9]], repeat: once}}
  - {who: tank, fire: {weapon: rocket, target: hero}}
  - {who: tank, engage: {area: [1, 1, 2, 2]}, priorities: {armour: 1}}
  - {who: tank, knockBack: {by: [1, 0]}}
  - {who: tank, circle: {target: hero, range: 4}}
  - {who: tank, openFire: {weapon: rocket, target: hero}}
  - {who: tank, dodge: {reaction: 0.1}}
  - {who: tank, stance: standing}
changes:
  - {noise: {at: [1, 1], radius: 3}}
  - {hazard: {at: [1, 1], radius: 3}}
