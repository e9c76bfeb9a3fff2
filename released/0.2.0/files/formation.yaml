# A line squeezes through a door and forms again, a wedge of tanks and men wheels round a tower, and a column follows its queue.
drover: 1
map: {size: [80, 56]}
duration: 60
solids:
  - {pillar: {at: [42, 33], radius: 3, height: 8}}
changes:
  - {block: [34, 0, 36, 10]}
  - {block: [34, 13, 36, 23]}
kinds:
  soldier: {radius: 0.4, speed: 2}
  scout: {radius: 0.4, speed: 4}
  tank: {body: vehicle, radius: 0.7, speed: 3}
groups:
  - {name: line, kind: soldier, team: blue, count: 9, within: [3, 7, 9, 16]}
  - {name: scouts, kind: scout, team: blue, count: 5, within: [9, 7, 12, 16]}
  - {name: tanks, kind: tank, team: orange, count: 4, within: [8, 28, 13, 38]}
  - {name: escort, kind: soldier, team: orange, count: 6, within: [2, 28, 7, 38]}
  - {name: column, kind: soldier, team: green, count: 12, within: [3, 46, 12, 53]}
orders:
  - {who: [line, scouts], moveTo: [68, 11.5], formation: line}
  - {who: [tanks, escort], moveTo: [68, 32], formation: wedge}
  - {who: column, moveTo: [40, 51], formation: column}
  - {who: column, moveTo: [68, 47], formation: box, queue: true}
# yaml-language-server: $schema=../schemas/scenario.schema.json
