# yaml-language-server: $schema=../../../../../schemas/network.schema.json
# A drone is told whom to hunt. Its range is short, so it has to come into the house.
drover: 1
keys: {raider: {type: agent}}
weapons:
  dart: {speed: 14, reload: 0.9, damage: 1, spread: 0.5}
networks:
  drone:
    - {task: engage, target: raider, range: 2.5, untilInRange: true}
    - {task: fire, weapon: dart, target: raider}
