# A warden walks his round, and five thieves keep the crates between him and themselves.
#   ./drover run examples/hide.yaml --gif hide.gif
drover: 1
map: {size: [44, 28]}
duration: 36
solids:
  - {box: {min: [12, 7, 0], max: [15, 10, 2.5]}}
  - {box: {min: [20, 12, 0], max: [24, 15, 2.5]}}
  - {box: {min: [29, 7, 0], max: [31, 11, 2.5]}}
  - {box: {min: [13, 18, 0], max: [17, 20, 2.5]}}
  - {pillar: {at: [30, 19], radius: 1.6, height: 4}}
  - {box: {min: [19, 5, 0], max: [25, 5.3, 1]}}                       # a fence: in the way, but no cover
  - {pillar: {at: [7, 14], radius: 1.2, height: 2}, blocks: sight}    # a bush: cover, but not in the way
kinds:
  warden: {radius: 0.45, speed: 2.6}
  thief: {radius: 0.4, speed: 4}
groups:
  - {name: thieves, kind: thief, team: thieves, at: [[17, 10], [26, 16], [33, 12], [19, 21], [33, 22]]}
  - {name: warden, kind: warden, team: watch, at: [[3, 3]]}
orders:
  - {who: thieves, retreat: {threat: warden, coverRange: 6}}
  - {who: warden, moveTo: [41, 3]}
  - {who: warden, time: 15, moveTo: [41, 25]}
  - {who: warden, time: 24, moveTo: [12, 25]}
# yaml-language-server: $schema=../schemas/scenario.schema.json
