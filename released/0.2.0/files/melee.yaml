# Forty soldiers ring a giant, and step in when the first rank falls. To the right, two companies meet and lap round each other.
drover: 1
map: {size: [80, 40]}
duration: 45
kinds:
  soldier: {radius: 0.4, speed: 2}
  giant: {radius: 2, speed: 1}
groups:
  - {name: vanguard, kind: soldier, team: blue, count: 8, within: [9, 16, 12, 24]}
  - {name: soldiers, kind: soldier, team: blue, count: 32, within: [2, 15, 8, 25]}
  - {name: giant, kind: giant, team: orange, at: [[22, 20]]}
  - {name: company, kind: soldier, team: blue, count: 120, within: [36, 12, 48, 28]}
  - {name: raiders, kind: soldier, team: orange, count: 50, within: [68, 15, 76, 25]}
orders:
  - {who: giant, hold: true}
  - {who: [vanguard, soldiers], engage: giant, range: 0.3}
  - {who: vanguard, time: 25, remove: true}
  - {who: company, attackMove: [76, 20], range: 0.3, sight: 10}
  - {who: raiders, engage: company, range: 0.3}
# yaml-language-server: $schema=../schemas/scenario.schema.json
