# Drives into range, and batters its mark for as long as the way to the objective is shut.
drover: 1
keys: {mark: [0, 0, 0], objective: [0, 0, 0], stand: {type: point}}
weapons:
  stone: {speed: 32, gravity: 14, lifetime: 8, reload: 4, damage: 10, spread: 1.2, radius: 0.3}
root: catapult
networks:
  catapult:
    if: {decorator: canReach, to: objective, checkEvery: 1}
    then: {task: wait, name: rest, seconds: forever}
    else:
      - {task: query, scorer: spots, into: stand, radius: 24, spacing: 4, target: mark, atLeast: 30, atMost: 42, top: 3}
      - {task: moveTo, to: stand, decorators: [{decorator: reserve, place: stand}]}
      - {task: face, target: mark}
      - {task: fire, weapon: stone, target: mark, shots: 0}
# yaml-language-server: $schema=../../schemas/network.schema.json
