# A troll that guards bridges, after Humphreys, "Exploring HTN Planners through Example" (Game AI Pro, 2013).
#   ./drover plan examples/troll.yaml --set see=true --set trunk=0 --explain
drover: 1
keys:
  see: false        # it sees an enemy
  saw: false        # it saw one a moment ago
  recent: false     # it has just attacked
  trunk: 3          # blows that its tree trunk will still stand
  loc: {oneOf: [den, enemy, tree, lastSeen, bridge]}
root: troll
networks:
  troll:
    prefer:
      - name: attack
        when: see == true
        prefer:
          - {use: melee, when: [trunk > 0, recent == false]}
          - name: rearm
            when: trunk == 0
            sequence:
              - {task: succeed, name: find trunk}
              - {task: wait, name: go to trunk, seconds: 4, set: {loc: tree}}
              - {task: wait, name: uproot, seconds: 2, set: {trunk: 3}}
              - {use: melee}
          - name: throw
            sequence:
              - {task: wait, name: pick boulder, seconds: 1}
              - {task: wait, name: throw boulder, seconds: 1}
      - name: investigate
        when: saw == true
        sequence:
          - {task: wait, name: go to last seen, seconds: 3, set: {loc: lastSeen}}
          - {task: wait, name: roar, seconds: 1}
      - name: patrol
        sequence:
          - {task: succeed, name: choose bridge}
          - {task: wait, name: go to bridge, seconds: 5, set: {loc: bridge}}
          - {task: wait, name: check bridge, seconds: 2, when: loc == bridge}
  melee:
    - {task: wait, name: go to enemy, seconds: 3, set: {loc: enemy}}
    - {task: wait, name: slam, seconds: 1, when: loc == enemy, add: {trunk: -1}}
    - {task: wait, name: recover, seconds: 2}
# yaml-language-server: $schema=../schemas/network.schema.json
