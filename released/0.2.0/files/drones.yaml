# yaml-language-server: $schema=../schemas/scenario.schema.json
# Drones hunt three men through a house: in at a window, through doors, and up and down its hatches.
# The house stands against the edge of the map, so it needs no front wall and the picture can look in.
#   ./drover run examples/drones.yaml --depth --gif drones.gif
drover: 1
map: {size: [46, 7]}
duration: 50
solids:
  # The west wall has the only window, on the middle floor.
  - {box: {min: [14, 0, 0], max: [14.4, 7, 7.5]}}
  - {box: {min: [14, 0, 7.5], max: [14.4, 2.6, 9.3]}}
  - {box: {min: [14, 4.4, 7.5], max: [14.4, 7, 9.3]}}
  - {box: {min: [14, 0, 9.3], max: [14.4, 7, 18]}}
  - {box: {min: [42, 0, 0], max: [42.4, 7, 18]}}
  - {box: {min: [14, 0, 18], max: [42.4, 7, 18.4]}}
  # The first floor has a hatch in the east, and the second has one in the west.
  - {box: {min: [14.4, 0, 5.6], max: [38, 7, 6]}}
  - {box: {min: [38, 0, 5.6], max: [40, 2.5, 6]}}
  - {box: {min: [38, 4.5, 5.6], max: [40, 7, 6]}}
  - {box: {min: [40, 0, 5.6], max: [42, 7, 6]}}
  - {box: {min: [14.4, 0, 11.6], max: [17, 7, 12]}}
  - {box: {min: [17, 0, 11.6], max: [19, 2.5, 12]}}
  - {box: {min: [17, 4.5, 11.6], max: [19, 7, 12]}}
  - {box: {min: [19, 0, 11.6], max: [42, 7, 12]}}
  # Each floor has a partition with a door.
  - {box: {min: [26, 0, 0], max: [26.3, 5, 5.6]}}
  - {box: {min: [26, 5, 2.4], max: [26.3, 7, 5.6]}}
  - {box: {min: [29, 0, 6], max: [29.3, 5, 11.6]}}
  - {box: {min: [29, 5, 8.4], max: [29.3, 7, 11.6]}}
  - {box: {min: [32, 0, 12], max: [32.3, 5, 18]}}
  - {box: {min: [32, 5, 14.4], max: [32.3, 7, 18]}}
kinds:
  drone: {body: flyer, radius: 0.3, speed: 5, ceiling: 20}
  man: {radius: 0.4, speed: 1.5}
groups:
  - {name: drones, kind: drone, team: raiders, count: 14, within: [1, 1, 8, 6], altitude: 3}
  - {name: middle, kind: man, team: house, at: [[34, 3, 6]]}
  - {name: below, kind: man, team: house, at: [[18, 3, 0]]}
  - {name: above, kind: man, team: house, at: [[39, 3, 12]]}
orders:
  - {who: drones, engage: middle, range: 3}
  - {who: drones, time: 12, engage: below, range: 3}
  - {who: below, time: 17, moveTo: [16, 5, 0]}
  - {who: drones, time: 22, engage: above, range: 3}
