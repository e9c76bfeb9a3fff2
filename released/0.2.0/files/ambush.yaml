# A squad of eight clears a house of two storeys. Four keep the windows under fire from behind the walls of the yard,
# while four go round by the way that no defender sees, come in at the back door and climb the stairs.
#   ./drover run examples/ambush.yaml --gif ambush.gif
#   ./drover run examples/ambush.yaml --explain flankers
drover: 1
map: {size: [60, 42]}
duration: 40
kinds:
  soldier: {radius: 0.35, height: 1.8, eyeHeight: 1.6, speed: 3.5, health: 24}
  defender: {radius: 0.35, height: 1.8, eyeHeight: 1.6, speed: 3, health: 12}
groups:
  - {name: gunners, kind: soldier, team: blue, squad: squad, brain: brains/assault.yaml, at: [[3, 17], [3, 20], [3, 23], [3, 26]]}
  - name: flankers
    kind: soldier
    team: blue
    squad: squad
    brain: brains/assault.yaml
    set: {flanks: true}
    at: [[1.5, 18], [1.5, 20], [1.5, 22], [1.5, 24]]
  - name: defenders
    kind: defender
    team: red
    brain: brains/holdout.yaml
    at: [[35.5, 17, 0], [35.5, 26, 0], [35.5, 17, 3], [35.5, 22, 3], [35.5, 26, 3], [44, 22, 3]]
influence:
  - {name: seen, team: blue, exposure: 30, kind: soldier, show: true}
solids:
  # The west wall has three windows on each storey, between a sill, piers and a lintel.
  - {box: {min: [34, 14, 0], max: [34.4, 30, 1.1]}}
  - {box: {min: [34, 14, 2.3], max: [34.4, 30, 4.1]}}
  - {box: {min: [34, 14, 0], max: [34.4, 16, 5.5]}}
  - {box: {min: [34, 18, 0], max: [34.4, 21, 5.5]}}
  - {box: {min: [34, 23, 0], max: [34.4, 25, 5.5]}}
  - {box: {min: [34, 27, 0], max: [34.4, 30, 5.5]}}
  # The other walls are blind, but for the back door.
  - {box: {min: [34, 13.6, 0], max: [50.4, 14, 5.5]}}
  - {box: {min: [34, 30, 0], max: [50.4, 30.4, 5.5]}}
  - {box: {min: [50, 14, 0], max: [50.4, 16, 5.5]}}
  - {box: {min: [50, 16, 2.3], max: [50.4, 18, 5.5]}}
  - {box: {min: [50, 18, 0], max: [50.4, 30, 5.5]}}
  # Inside are a partition, the stairs, the upper floor and its landing.
  - {box: {min: [42, 14, 0], max: [42.3, 22, 2.8]}}
  - {ramp: {min: [39, 28, 0], max: [47, 30, 3], risesTo: +x}}
  - {box: {min: [34.4, 14, 2.8], max: [50, 28, 3]}}
  - {box: {min: [47, 28, 2.8], max: [50, 30, 3]}}
  - {box: {min: [41, 20, 3], max: [42, 24, 4.2]}}
  # The yard has low walls to crouch behind, two crates and a long shed.
  - {box: {min: [16, 15, 0], max: [16.5, 19.5, 1.4]}, surface: stone}
  - {box: {min: [15, 21.5, 0], max: [15.5, 24, 1.4]}, surface: stone}
  - {box: {min: [17, 25.5, 0], max: [17.5, 29, 1.4]}, surface: stone}
  - {box: {min: [10, 19, 0], max: [11.5, 20.5, 2.2]}}
  - {box: {min: [23, 29, 0], max: [24.5, 30.5, 2.2]}}
  - {box: {min: [8, 7, 0], max: [27, 9.5, 4]}}
# yaml-language-server: $schema=../schemas/scenario.schema.json
