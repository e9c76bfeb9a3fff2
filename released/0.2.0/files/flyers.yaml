# A flight goes over one wall and under another, and hides from a gun that then opens fire.
#   ./drover run examples/flyers.yaml --side --gif flyers.gif
drover: 1
map: {size: [60, 20]}
duration: 22
solids:
  - {box: {min: [14, 0, 0], max: [16, 20, 7]}}
  - {box: {min: [26, 0, 3.5], max: [28, 20, 15]}}
  - {box: {min: [26, 0, 14], max: [50, 20, 15]}}
  - {box: {min: [45, 0, 0], max: [46, 20, 4.6]}}
  - {box: {min: [45, 0, 10.5], max: [46, 20, 14]}}
  - {box: {min: [54, 8, 0], max: [58, 12, 6]}}
kinds:
  bat: {body: flyer, radius: 0.45, speed: 5}
  gun: {radius: 0.5, speed: 1}
weapons:
  flak: {speed: 25, spread: 1.5, lead: true}
groups:
  - {name: low, kind: bat, team: bats, at: [[2, 6, 3], [4, 9, 2], [3, 12, 4], [5, 14, 3]]}
  - {name: high, kind: bat, team: bats, at: [[2, 7, 8], [4, 10, 9], [3, 13, 8.5]]}
  - {name: gun, kind: gun, team: tower, at: [[55, 10, 6]]}
orders:
  - {who: low, approach: {point: [38, 8, 5]}}
  - {who: high, approach: {point: [39, 12, 8.5]}}
  - {who: gun, face: 180}
  - {who: gun, time: 15, fire: {weapon: flak, target: nearestEnemy}}
  - {who: [low, high], time: 15.5, retreat: {threat: gun, verticalCoverRange: 7, coverRange: 4}}
  - {who: gun, time: 16, fire: {weapon: flak, target: low}}
  - {who: gun, time: 18, fire: {weapon: flak, target: high}}
# yaml-language-server: $schema=../schemas/scenario.schema.json
