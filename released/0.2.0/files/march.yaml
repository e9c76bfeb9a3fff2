# A thousand soldiers take one order, cross the valley by a flow field, and gather in the keep.
drover: 1
map:
  file: valley.map
  legend:
    W: {blocked: true, height: 0, surface: water}
    S: {cost: 3, surface: swamp}
duration: 115
kinds:
  soldier: {radius: 0.4, speed: 2.4}
groups:
  - {name: army, kind: soldier, count: 1000, within: [4, 28, 36, 80]}
orders:
  - {who: army, moveTo: [168, 47]}
# yaml-language-server: $schema=../schemas/scenario.schema.json
