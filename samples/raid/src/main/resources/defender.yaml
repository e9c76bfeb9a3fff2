# yaml-language-server: $schema=../../../../../schemas/network.schema.json
# A member of a squad. Of those who know of the raider, the first fires from cover and the second goes round.
drover: 1
keys:
  squad: {type: text}
  post: {type: point}
  enemy: {type: agent}
  lastSeen: {type: point}
  noise: {type: point}
  # Where the covering fire comes from, and a place to one side of that.
  front: {type: point}
  flank: {type: point}
shared: [lastSeen, front]
senses:
  - {sense: sight, into: enemy, range: 13, angle: 200, verticalAngle: 60, near: 2}
  - {sense: lastKnown, of: enemy, into: lastSeen, seconds: 10}
  - {sense: hearing, into: noise, throughWalls: 0.5, seconds: 4}
weapons:
  rifle: {speed: 28, reload: 0.35, damage: 1, spread: 0.7}
root: defender
networks:
  defender:
    if: lastSeen is set
    then: {parallel: [{use: maneuver}, {use: fire at will}]}
    else: {use: keep watch}
  maneuver:
    prefer:
      # A squad keeps to its own storey.
      - prefer:
          - sequence: [{task: copy, from: position, to: front}, {use: give cover}]
            decorators: [{decorator: claim, thing: cover, key: squad}]
          - use: go round
            decorators: [{decorator: claim, thing: flank, key: squad}]
          - use: give cover
        decorators: [{decorator: distance, from: post, to: lastSeen, measure: height, below: 1.5, checkAt: planEnter}]
      - use: watch the raider
  give cover:
    - {task: takeCover, from: lastSeen, range: 5, stay: 1, peeking: true}
    - {task: peek, at: lastSeen}
    - {use: watch the raider}
  go round:
    - {task: query, scorer: spots, into: flank, around: lastSeen, radius: 8, spacing: 1,
       target: lastSeen, atLeast: 3, atMost: 8, angle: [60, 150], front: front, inSightOf: lastSeen}
    - {task: moveAvoiding, to: flank, layer: exposed, caution: 5}
    - {use: watch the raider}
  watch the raider: [{task: face, target: lastSeen}, {task: wait, seconds: 1.5}]
  # It has a plan of its own, so that gaining or losing sight does not interrupt the maneuver.
  fire at will:
    subPlan:
      if: enemy is set
      then: [{task: fire, weapon: rifle, target: enemy, shots: 3}, {task: wait, seconds: 0.6}]
      else: {task: wait, seconds: forever}
    onSuccess: loop
    onFailure: loop
  keep watch:
    if: noise is set
    then: [{task: face, target: noise}, {task: wait, seconds: 1}]
    else: [{task: moveTo, to: post}, {task: face, by: 120}, {task: wait, seconds: 1.5}]
