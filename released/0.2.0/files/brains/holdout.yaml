# A defender of a house. It watches the yard, ducks between its bursts, and gets away from grenades.
drover: 1
keys:
  enemy: {type: agent}
  foes: {type: contacts}
  shotFrom: {type: point}
senses:
  - {sense: sight, into: enemy, range: 24, angle: 140, contacts: foes, most: 2, seconds: 5}
  - {sense: underFire, into: shotFrom, seconds: 2}
weapons:
  rifle: {speed: 60, reload: 0.4, damage: 1, spread: 0.7}
networks:
  defender:
    if: foes is set
    then:
      prefer:
        - - {task: takeCover, from: foes, range: 3, stay: 1.2, peeking: true}
          - {task: peek, at: foes}
          - {task: fire, weapon: rifle, target: foes, shots: 3}
        - {task: fire, weapon: rifle, target: foes, shots: 3}
    else:
      if: shotFrom is set
      then: [{task: face, target: shotFrom}, {task: clear, key: shotFrom}]
      else: [{task: face, target: [0, 22]}, {task: wait, seconds: forever}]
    decorators: [{decorator: dodge, shots: false}]
# yaml-language-server: $schema=../../schemas/network.schema.json
