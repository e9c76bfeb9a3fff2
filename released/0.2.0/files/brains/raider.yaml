# A flyer. It circles the keep and strafes what it sees, and goes home when it is badly hurt.
drover: 1
keys: {objective: [0, 0, 0], home: {type: point}, enemy: {type: agent}, health: 0.0}
senses: [{sense: sight, into: enemy, range: 18, angle: 200}]
weapons:
  dart: {speed: 30, reload: 2, damage: 1, spread: 0.6}
root: raider
networks:
  raider:
    if: health < 5
    then: [{task: moveTo, to: home}, {task: wait, name: lick its wounds, seconds: forever}]
    else:
      parallel:
        - {task: patrol, around: objective, points: [[-22, -24, 10], [18, -24, 10], [18, 24, 10], [-22, 24, 10]]}
        - subPlan: {if: enemy is set, then: {task: fire, weapon: dart, target: enemy}, else: {task: wait, seconds: forever}}
          onSuccess: loop
          onFailure: loop
# yaml-language-server: $schema=../../schemas/network.schema.json
