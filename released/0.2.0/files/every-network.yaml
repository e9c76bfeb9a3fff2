# Has each standard node, in each form that asks for other settings.
drover: 1
keys: {n: 0, spot: {type: point}, other: {type: point}, foe: {type: agent}, next: {type: text}, sure: 0.0}
search: {maxSteps: 50}
weapons: {bow: {speed: 9, turnRate: 90, orbit: allow}}
senses:
  - {sense: sight, into: foe, range: 5}
  - {sense: hearing, into: spot}
  - {sense: lastKnown, of: foe, into: other, seconds: 3}
  - {sense: awareness, of: foe, into: sure, seconds: 1, distance: 5}
  - {sense: underFire, into: other}
root: main
networks:
  rest: {task: succeed, writeAt: before}
  main:
    sequence:
      - {use: rest}
      - {dynamic: {key: next}}
      - {choose: [{anyOrder: [{scope: null}]}, {prefer: [{optional: null}], adjust: up}]}
      - {random: [{use: rest, weight: 2}]}
      - {if: n > 0, then: null}
      - {parallel: [{use: rest}, {use: rest}]}
      - {subPlan: {use: rest}, planned: both, onSuccess: loop, onFailure: fail}
      - {task: fail}
      - {task: wait, seconds: 1}
      - {task: set, key: n, value: 1}
      - {task: clear, key: spot}
      - {task: copy, from: spot, to: other}
      - {task: moveTo, to: {key: spot, offset: [1, 0]}, costBy: pathCost}
      - {task: query, scorer: nearest, into: spot, places: [[1, 1]]}
      - {task: query, scorer: spots, into: spot, radius: 3, target: foe}
      - {task: replan, kind: adjust}
      - {task: resetCooldown}
      - {task: resetOnce}
      - {task: approach, target: foe, maneuver: {approachOptions: fly}}
      - {task: flee, from: foe, distance: 3}
      - {task: takeCover, from: foe, range: 3}
      - {task: patrol, points: [[1, 1], [2, 2]]}
      - {task: engage, target: foe, range: 1}
      - {task: attackMove, to: spot, range: 1, sight: 4}
      - {task: face, target: foe}
      - {task: fire, weapon: bow, target: foe}
      - {task: peek, at: foe}
      - {task: circle, target: foe, range: 3}
      - {task: wander, radius: 3}
      - {task: moveAvoiding, to: spot, layer: seen}
      - {task: runRail}
    decorators:
      - {test: n > 0, checkAt: [tick]}
      - {decorator: modifyCost}
      - {decorator: guardValue, key: n}
      - {decorator: cooldown, seconds: 1}
      - {decorator: once}
      - {decorator: distance, to: foe, measure: capsule, radius: 1, height: 2}
      - {decorator: lineOfSight, to: foe}
      - {decorator: focus, key: foe}
      - {decorator: canReach, to: foe}
      - {decorator: reserve, place: spot}
      - {decorator: claim, thing: attack, key: foe}
      - {decorator: dodge}
      - {decorator: clearShot, weapon: bow, target: foe}
    services:
      - {service: replan}
      - {service: replanIfMoved, key: spot, tolerance: 1}
