# A guard. The first branch that can be planned wins, and a sense that changes a key interrupts the running one.
drover: 1
keys:
  health: 10.0
  enemy: {type: agent}
  lastSeen: {type: point}
  noise: {type: point}
senses:
  - {sense: sight, into: enemy, range: 14, angle: 130}
  - {sense: lastKnown, of: enemy, into: lastSeen, seconds: 12}
  - {sense: hearing, into: noise, throughWalls: 0.8, seconds: 20}
weapons:
  pistol: {speed: 25, reload: 0.8, damage: 1, spread: 0.3}
root: guard
networks:
  guard:
    if: [health < 6, lastSeen is set]
    then:
      prefer:
        - {task: takeCover, from: lastSeen, range: 12, stay: forever}
        - {task: flee, from: lastSeen, distance: 20}
    else: {if: enemy is set, then: {use: chase}, else: {use: watch}}
  chase:
    sequence:
      - {task: engage, target: enemy, range: 5, untilInRange: true}
      - {task: fire, weapon: pistol, target: enemy, shots: 2}
    decorators: [{decorator: focus, key: enemy}]
  watch:
    if: lastSeen is set
    then: [{task: moveTo, to: lastSeen}, {use: look round}, {task: clear, key: lastSeen}]
    else:
      if: noise is set
      then: [{task: moveTo, to: noise, within: 1.5}, {use: look round}, {task: clear, key: noise}]
      else: {task: patrol, points: [[5, 5], [20, 5], [20, 14], [5, 14]], pause: 1}
  look round:
    - {task: face, by: 110}
    - {task: wait, seconds: 0.5}
    - {task: face, by: 110}
    - {task: wait, seconds: 0.5}
# yaml-language-server: $schema=../../schemas/network.schema.json
