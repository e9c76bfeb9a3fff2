# Scattered sheep align and cohere into flocks, which part round the trees and close up again.
drover: 1
map: {size: [120, 68]}
duration: 102
solids:
  - {pillar: {at: [46, 20], radius: 2.5, height: 6}}
  - {pillar: {at: [52, 40], radius: 3.5, height: 6}}
  - {pillar: {at: [68, 27], radius: 2, height: 6}}
  - {pillar: {at: [78, 47], radius: 2.5, height: 6}}
  - {pillar: {at: [84, 18], radius: 3, height: 6}}
  - {box: {min: [58, 54, 0], max: [72, 57, 2]}, heading: 20}
  - {prism: {corners: [[92, 30], [98, 28], [101, 34], [95, 38]], top: 3}}
kinds:
  sheep: {radius: 0.5, speed: 3, acceleration: 6, steering: {align: 0.8, cohere: 0.7, separate: 2}}
groups:
  - {name: flock, kind: sheep, count: 180, within: [2, 4, 34, 64]}
orders:
  - {who: flock, moveTo: [108, 54]}
  - {who: flock, time: 30, moveTo: [104, 10]}
  - {who: flock, time: 48, moveTo: [18, 34]}
# yaml-language-server: $schema=../schemas/scenario.schema.json
