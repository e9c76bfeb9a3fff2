# Shoots at what it sees, and takes cover from it when hurt.
drover: 1
keys: {enemy: {type: agent}, lastSeen: {type: point}, health: 0.0}
senses:
  - {sense: sight, into: enemy, range: 20, angle: 360}
  - {sense: lastKnown, of: enemy, into: lastSeen, seconds: 5}
weapons:
  bow: {speed: 28, reload: 2.5, damage: 1, spread: 0.7, lead: true}
root: archer
networks:
  archer:
    prefer:
      - {task: takeCover, from: lastSeen, range: 8, stay: 3, when: [health < 2, enemy is set], decorators: [{decorator: cooldown, seconds: 8}]}
      - {task: fire, weapon: bow, target: enemy, when: enemy is set}
      - {task: wait, name: watch, seconds: forever, when: enemy is unset}
# yaml-language-server: $schema=../../schemas/network.schema.json
