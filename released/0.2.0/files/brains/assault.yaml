# A member of a squad that storms a house. One whose "flanks" is set goes round, and the others fire from cover.
drover: 1
keys:
  flanks: false
  atTheDoor: false
  breached: false
  enemy: {type: agent}
  foes: {type: contacts}
  shotFrom: {type: point}
shared: [breached]
senses:
  - {sense: sight, into: enemy, range: 22, angle: 160, contacts: foes, most: 3, seconds: 8}
  - {sense: underFire, into: shotFrom, seconds: 2}
weapons:
  rifle: {speed: 60, reload: 0.25, damage: 1, spread: 0.5, muzzle: [0.5, -0.15, -0.1]}
  grenade: {speed: 9, gravity: 10, fuse: 1.5, blast: 3, reload: 12, damage: 6, hits: everyone}
root: soldier
networks:
  soldier:
    if: flanks is set
    then: {if: atTheDoor is set, then: {use: clear the house}, else: {use: go round}}
    else: {if: foes is set, then: {use: give cover}, else: {use: advance}}
  go round:
    - {task: moveAvoiding, to: [52, 17], layer: seen, caution: 20}
    - {task: set, key: breached, value: true}
    - {task: set, key: atTheDoor, value: true}
  advance:
    if: breached is set
    then: {use: clear the house}
    else: [{task: moveTo, to: [15, 22], within: 3}, {task: face, target: [34, 22]}, {task: wait, seconds: forever}]
  give cover:
    prefer:
      - - {task: takeCover, from: foes, range: 8, stay: 0.8, peeking: true}
        - {task: peek, at: foes}
        - {task: fire, weapon: rifle, target: foes, shots: 4}
      - {task: fire, weapon: rifle, target: foes, shots: 4}
  clear the house:
    if: enemy is set
    then:
      prefer:
        # One at a time throws, and not again for a while.
        - task: fire
          weapon: grenade
          target: enemy
          decorators:
            - {decorator: claim, thing: grenade}
            - {decorator: clearShot, weapon: grenade, target: enemy, onlyOnce: true}
            - {decorator: cooldown, seconds: 12}
        - task: fire
          weapon: rifle
          target: enemy
          shots: 4
          decorators: [{decorator: clearShot, weapon: rifle, target: enemy}]
        - parallel: [{task: fire, weapon: rifle, target: enemy, shots: 4}, {task: circle, target: enemy, range: 5, strafeTime: 1}]
      decorators: [{decorator: dodge}]
    else:
      if: shotFrom is set
      then: [{task: face, target: shotFrom}, {task: clear, key: shotFrom}]
      else: {task: patrol, points: [[46, 19, 0], [38, 19, 0], [48.5, 29, 3], [46, 17, 3], [38, 21, 3]]}
# yaml-language-server: $schema=../../schemas/network.schema.json
