# A level from Tiled. Traders go round the marsh and take the road to the market, while two watchmen walk their beat.
drover: 1
map:
  file: levels/village.tmx
  walls: walls
  legend: {marsh: {cost: 6, surface: mud}}
duration: 45
kinds:
  villager: {radius: 0.35, speed: 2}
groups:
  - {name: traders, kind: villager, count: 30, within: camp}
  - {name: watch, kind: villager, at: watchman}
orders:
  - {who: traders, moveInto: market}
  - {who: watch, patrol: beat}
# yaml-language-server: $schema=../schemas/scenario.schema.json
