# Soldiers and scouts queue through a narrow door. The tanks are too wide for it, and take the gate.
drover: 1
map: {size: [72, 40]}
duration: 70
solids:
  - {box: {min: [35, 0, 0], max: [36, 11, 3]}}
  - {box: {min: [35, 13.5, 0], max: [36, 31, 3]}}
  - {box: {min: [35, 37, 0], max: [36, 40, 3]}}
kinds:
  soldier: {radius: 0.4, speed: 2}
  scout: {radius: 0.25, speed: 3}
  tank: {radius: 1.4, speed: 1.5}
groups:
  - {name: tanks, kind: tank, count: 4, within: [22, 8, 30, 16]}
  - {name: soldiers, kind: soldier, count: 140, within: [6, 3, 21, 21]}
  - {name: scouts, kind: scout, count: 30, within: [1, 5, 6, 19]}
orders:
  - {who: [tanks, soldiers, scouts], moveTo: [58, 14]}
# yaml-language-server: $schema=../schemas/scenario.schema.json
