# A keep on a 3D level. Archers cross the bridge from the hill and man the walls, while carts pass under it on the
# road, and soldiers come in at the gate and climb the stairs.
#   ./drover run examples/keep.yaml --depth --gif keep.gif
drover: 1
map: {mesh: levels/keep.obj, up: z, cellSize: 0.25}
duration: 45
kinds:
  archer: {radius: 0.4, speed: 3.2}
  soldier: {radius: 0.4, speed: 3}
  cart: {body: vehicle, radius: 0.8, height: 1.8, speed: 2}
groups:
  - {name: archers, kind: archer, team: bows, count: 50, within: [-44, -22, -30, -12]}
  - {name: soldiers, kind: soldier, team: spears, count: 70, within: [0, -31, 16, -22]}
  - {name: carts, kind: cart, team: traders, at: [[-12, -20], [-10, -24], [-12, -28]]}
allies: [[bows, spears, traders]]
orders:
  - {who: archers, moveTo: [2, -12.3, 5]}
  - {who: soldiers, moveTo: [22.3, 8, 5]}
  - {who: carts, moveEachTo: [[-13, 19, 0], [-10, 17, 0], [-12, 13, 0]]}
