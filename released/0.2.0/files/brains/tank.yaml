# Shells what it sees. Otherwise it drives into the keep, or as near as it can get.
drover: 1
keys: {objective: [0, 0, 0], enemy: {type: agent}}
senses: [{sense: sight, into: enemy, range: 16, angle: 360}]
weapons:
  cannon: {speed: 40, reload: 1.5, damage: 6}
root: tank
networks:
  tank:
    parallel:
      - if: {decorator: canReach, to: objective, checkEvery: 1}
        then: [{task: moveTo, to: objective, within: 8}, {task: wait, seconds: forever}]
        else: {task: wait, name: wait for the breach, seconds: forever}
      - subPlan: {if: enemy is set, then: {task: fire, weapon: cannon, target: enemy}, else: {task: wait, seconds: forever}}
        onSuccess: loop
        onFailure: loop
# yaml-language-server: $schema=../../schemas/network.schema.json
