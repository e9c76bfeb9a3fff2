# Stands guard until one of its squad sees an enemy. Then all of them rally, and fight whom they meet.
drover: 1
keys: {enemy: {type: agent}, rally: [0, 0, 0], breached: false}
senses: [{sense: sight, into: enemy, range: 9, angle: 360}]
shared: [breached]
root: defender
networks:
  defender:
    if: breached == true
    then: [{task: attackMove, to: rally, range: 0.3, sight: 9}, {task: wait, name: stand fast, seconds: forever}]
    else:
      if: [enemy is set, {decorator: distance, to: enemy, measure: height, below: 2}]
      then: {task: set, name: raise the alarm, key: breached, value: true}
      else: {task: wait, name: stand guard, seconds: forever}
# yaml-language-server: $schema=../../schemas/network.schema.json
