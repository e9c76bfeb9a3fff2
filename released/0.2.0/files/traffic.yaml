# Two columns meet in a street. Each keeps to its side, and they take turns at the narrow bridge.
drover: 1
map:
  size: [110, 36]
  legend:
    W: {blocked: true, height: 0}
duration: 85
kinds:
  walker: {radius: 0.4, speed: 2}
groups:
  - {name: east, kind: walker, team: blue, count: 150, within: [14, 10, 30, 26]}
  - {name: west, kind: walker, team: orange, count: 150, within: [80, 10, 96, 26]}
allies: [[blue, orange]]
changes:
  - {block: [12, 0, 48, 9]}
  - {block: [12, 27, 48, 36]}
  - {block: [62, 0, 98, 9]}
  - {block: [62, 27, 98, 36]}
  - {fill: [50, 0, 60, 15], with: W}
  - {fill: [50, 21, 60, 36], with: W}
orders:
  - {who: east, moveInto: [98, 8, 110, 28]}
  - {who: west, moveInto: [0, 8, 12, 28]}
# yaml-language-server: $schema=../schemas/scenario.schema.json
