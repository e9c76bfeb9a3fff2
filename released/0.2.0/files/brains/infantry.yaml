# Storms the keep once there is a way in. Until then it waits.
drover: 1
keys: {objective: [0, 0, 0]}
root: infantry
networks:
  infantry:
    if: {decorator: canReach, to: objective, checkEvery: [1, 0.5]}
    then:
      - {task: attackMove, to: objective, range: 0.3, sight: 7}
      - {task: wait, name: hold the keep, seconds: forever}
    else: {task: wait, name: wait for the breach, seconds: forever}
# yaml-language-server: $schema=../../schemas/network.schema.json
