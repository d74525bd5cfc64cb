# Waiters at one until are tested together. Each must wake in the tick in which a plain test of its condition first holds.
# ticks: 80
# out: 1800 woke
phame: 1
vars:
  woke: 0
  word: 'a'
  steps: [3, 9, 27]
  stock as map of number: {a: 1}
prefabs:
  Wall: {type: quad, size: [4, 400], x: 90, vars: {hp: 3}, velocity_x: -30}
  Runner:
    type: quad
    size: random(2, 9)
    position: vec2(random(0, 60), random(0, 300))
    velocity: vec2(random(100, 200), random(-20, 20))
    vars:
      due: filled(9, 0)
      seen: filled(9, 0)
      friend as Runner: none
      limit: random(70, 110)
    functions:
      watch(which, holds as bool): due[which] = tick if holds and due[which] == 0
      wake(which): [woke += 1, "seen[which] = tick"]
    script:
      - let goal = vec2(random(80, 120), y)
      - let late = random_int(1, 60)
      - all:
          - each_tick:
              - continue if tick == 0
              - watch(0, x > limit and not (y < 0 and tick < 50))
              - watch(1, distance(position, goal) < 10 or tick == late)
              - watch(2, true if first_overlap(Wall) or tick > 60 else false)
              - watch(3, (friend.x if friend else x) + width > limit)
              - watch(4, tick % 7 == late % 7 and to_stage([0, 0]).x // 10 >= 3)
              - watch(5, word == 'b' and late > 30 or tick >= late + 9)
              - watch(6, tick in steps and late < tick or tick == 61)
              - watch(7, (overlaps(wall) and wall.hp > 0) or max(x, y * 0.1) > 100)
              - watch(8, stock.get(word, -1) < 0 and not friend or '${tick}' == '${late}')
          - - until: x > limit and not (y < 0 and tick < 50)
            - wake(0)
          - - until: distance(position, goal) < 10 or tick == late
            - wake(1)
          - - until: first_overlap(Wall) or tick > 60
            - wake(2)
          - - until: (friend.x if friend else x) + width > limit
            - wake(3)
          - - until: tick % 7 == late % 7 and to_stage([0, 0]).x // 10 >= 3
            - wake(4)
          - - until: word == 'b' and late > 30 or tick >= late + 9
            - wake(5)
          - - until: tick in steps and late < tick or tick == 61
            - wake(6)
          - - until: (overlaps(wall) and wall.hp > 0) or max(x, y * 0.1) > 100
            - wake(7)
          - - until: stock.get(word, -1) < 0 and not friend or '${tick}' == '${late}'
            - wake(8)
stage:
  - {type: Wall, id: wall}
script:
  - let last as Runner = none
  - repeat: 200
    as: i
    do:
      - spawn: Runner
        with:
          friend: last if i % 3 > 0 else none
          clock: ${'real' if i % 5 == 0 else 'game'}
        as: made
      - last = made
  - wait: 0.3
  - word = 'b'
  - wait: 0.1
  - wall.hp = 0
  - wait: 0.9
  - for: runner
    in: Runner
    do: {expect: runner.seen == runner.due}
  - print: ${woke} woke
