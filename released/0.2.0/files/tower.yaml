# A climb round a tower: ramps, ice, mud, gaps, a one-way ledge and a lift, played by scripted input.
#   ./drover run examples/tower.yaml --gif tower.gif
drover: 1
map: {size: [40, 40]}
tickRate: 60
duration: 18
rails:
  stair:
    points: [
      [27, 20, 0], [26.58, 22.39, 0.37], [25.36, 24.5, 0.74], [23.5, 26.06, 1.12], [21.22, 26.89, 1.49],
      [18.78, 26.89, 1.86], [16.5, 26.06, 2.23], [14.64, 24.5, 2.61], [13.42, 22.39, 2.98], [13, 20, 3.35],
      [13.42, 17.61, 3.72], [14.64, 15.5, 4.1], [16.5, 13.94, 4.47], [18.78, 13.11, 4.84],
      [21.22, 13.11, 5.21], [23.5, 13.94, 5.59], [25.36, 15.5, 5.96], [26.58, 17.61, 6.33], [27, 20, 6.7],
      [26.58, 22.39, 7.08], [25.36, 24.5, 7.45], [23.5, 26.06, 7.82], [21.22, 26.89, 8.19],
      [18.78, 26.89, 8.57], [16.5, 26.06, 8.94], [14.64, 24.5, 9.31], [13.42, 22.39, 9.68], [13, 20, 10.06],
      [13.42, 17.61, 10.43], [14.64, 15.5, 10.8]]
kinds:
  hero:
    body: runner
    radius: 0.35
    surfaces: {ice: {maxSpeed: 8, friction: 0, braking: 2, acceleration: 5}, mud: {maxSpeed: 2.5, jumpHeight: 1}}
groups:
  - {name: hero, kind: hero, rail: stair, at: [[27, 20, 0]]}
camera: {follow: hero, armLength: 9, armPitch: -12, rotationEase: 4, lookAhead: 1, deadZone: 2, damping: [0, 0, 0.15]}
orders:
  - {who: hero, time: 0.5, input: 1}
  - {who: hero, time: 3.75, jump: true}
  - {who: hero, time: 3.9, jump: false}
  - {who: hero, time: 8.3, jump: true}
  - {who: hero, time: 8.6, jump: false}
  - {who: hero, time: 9.9, jump: true}
  - {who: hero, time: 10.4, jump: false}
  - {who: hero, time: 10.9, jump: true}
  - {who: hero, time: 11.05, jump: false}
  - {who: hero, time: 11.4, input: 0}
  - {who: hero, time: 13.7, input: 1}
  - {who: hero, time: 14, jump: true}
  - {who: hero, time: 14.3, jump: false}
  - {who: hero, time: 16.5, input: 0}
solids:
  - {pillar: {at: [20, 20], radius: 5.6, height: 13.8}, surface: stone}
  - {ramp: {min: [23.99, 23.2, 0], max: [26.74, 25.8, 0.9], risesTo: +x}, heading: 130}
  - {ramp: {min: [22.12, 24.76, 0.9], max: [24.88, 27.36, 1.8], risesTo: +x}, heading: 150}
  - {box: {min: [19.84, 25.59, 1.3], max: [22.59, 28.19, 1.8]}, heading: 170}
  - {box: {min: [17.41, 25.59, 1.3], max: [20.16, 28.19, 1.8]}, heading: 190, surface: ice}
  - {box: {min: [15.12, 24.76, 1.3], max: [17.88, 27.36, 1.8]}, heading: 210, surface: ice}
  - {box: {min: [13.26, 23.2, 1.3], max: [16.01, 25.8, 1.8]}, heading: 230, surface: ice}
  - {box: {min: [11.62, 18.7, 1.3], max: [14.38, 21.3, 1.8]}, heading: 270}
  - {ramp: {min: [12.05, 16.31, 1.8], max: [14.8, 18.91, 2.7], risesTo: +x}, heading: 290}
  - {ramp: {min: [13.26, 14.2, 2.7], max: [16.01, 16.8, 3.6], risesTo: +x}, heading: 310}
  - {box: {min: [15.12, 12.64, 3.1], max: [17.87, 15.24, 3.6]}, heading: 330}
  - {box: {min: [17.41, 11.81, 3.1], max: [20.16, 14.41, 3.6]}, heading: 350, surface: mud}
  - {box: {min: [19.84, 11.81, 3.1], max: [22.59, 14.41, 3.6]}, heading: 10, surface: mud}
  - {box: {min: [22.12, 12.64, 3.1], max: [24.88, 15.24, 3.6]}, heading: 30}
  - {box: {min: [25.2, 16.31, 3.1], max: [27.95, 18.91, 3.6]}, heading: 70}
  - {ramp: {min: [25.62, 18.7, 3.6], max: [28.38, 21.3, 4.5], risesTo: +x}, heading: 90}
  - {box: {min: [25.2, 21.09, 4], max: [27.95, 23.69, 4.5]}, heading: 110}
  - {box: {min: [23.99, 23.2, 5.8], max: [26.74, 25.8, 6]}, heading: 130, oneWay: true}
  - {box: {min: [22.12, 24.76, 5.5], max: [24.88, 27.36, 6]}, heading: 150}
  - {box: {min: [17.41, 25.59, 5.6], max: [20.16, 28.19, 6]}, heading: 190, moves: {by: [0, 0, 3], period: 5, phase: 0.7}}
  - {box: {min: [13.26, 23.2, 8.5], max: [16.01, 25.8, 9]}, heading: 230}
  - {ramp: {min: [12.05, 21.09, 9], max: [14.8, 23.69, 9.9], risesTo: +x}, heading: 250}
  - {ramp: {min: [11.62, 18.7, 9.9], max: [14.38, 21.3, 10.8], risesTo: +x}, heading: 270}
  - {box: {min: [12.05, 16.31, 10.3], max: [14.8, 18.91, 10.8]}, heading: 290, surface: grass}
  - {box: {min: [13.26, 14.2, 10.3], max: [16.01, 16.8, 10.8]}, heading: 310, surface: grass}
# yaml-language-server: $schema=../schemas/scenario.schema.json
