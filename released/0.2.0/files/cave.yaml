# A level from LDtk, read from the side. The player climbs the rock, slides over the ice and makes for the exit.
drover: 1
map:
  file: levels/cave.ldtk
  walls: Rock
  view: side
  legend: {stone: {surface: stone}, ice: {surface: ice}, ledge: {oneWay: true}}
duration: 8
kinds:
  hero: {body: runner, surfaces: {ice: {friction: 0.5, braking: 1, acceleration: 8}}}
groups:
  - {name: player, kind: hero, rail: level, at: Player}
orders:
  - {who: player, moveTo: Exit}
# yaml-language-server: $schema=../schemas/scenario.schema.json
