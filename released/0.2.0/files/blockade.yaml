# A squad walks into a cup of enemies who hold their ground, and finds the way round. Then a ramp takes it onto the terrace.
drover: 1
map: {size: [72, 40]}
duration: 75
solids:
  - {ramp: {min: [50, 4, 0], max: [58, 10, 3], risesTo: +x}}
  - {box: {min: [58, 4, 0], max: [70, 30, 3]}}
kinds:
  soldier: {radius: 0.4, speed: 2}
  guard: {radius: 0.9, speed: 1}
groups:
  - {name: squad, kind: soldier, team: blue, count: 40, within: [3, 15, 12, 25]}
  - name: guards
    kind: guard
    team: orange
    at: [[26, 13], [28, 13], [30, 13], [32, 14], [33, 16], [33, 18], [33, 20], [33, 22], [33, 24], [32, 26], [30, 27], [28, 27], [26, 27]]
orders:
  - {who: guards, hold: true}
  - {who: guards, face: 180}
  - {who: squad, moveTo: [44, 20]}
  - {who: squad, time: 42, moveTo: [64, 22]}
# yaml-language-server: $schema=../schemas/scenario.schema.json
