# Plays all three levels with the player's own keys and without a tumble, and sets out again.
# `run` and `jump` go to a column, `board` waits for a raft to arrive, and `ride` for it to have crossed.
phame: 1
scene: ../main.yaml
script:
  - let run = 0
  - let jump = 1
  - let drop = 2
  - let board = 3
  - let ride = 4
  - go:
      each_tick: # hop at any enemy that comes close
        - let foe = fox.nearest(Enemy) if fox else none
        - continue if not foe or not level.on_ground(fox) or abs(foe.y - fox.y) > 12
        - if: abs(foe.x - fox.x - fox.speed.x * 0.15) < 20
          then: {hold: up, during: 0.3}
  - for: route
    in:
      - [[run, 7], [jump, 10], [run, 17], [jump, 20], [run, 30], [jump, 33], [jump, 36], [jump, 39], [run, 42],
         [jump, 45], [run, 48], [run, 55], [board, 0], [run, 58], [ride, 0], [jump, 68], [run, 76], [jump, 78],
         [run, 81], [run, 84], [drop, 0], [jump, 84], [run, 98]]
      - [[run, 5], [jump, 8], [run, 17], [jump, 20], [jump, 23], [jump, 26], [jump, 29], [run, 38], [board, 0],
         [run, 40], [ride, 0], [jump, 43], [run, 47], [jump, 51], [jump, 56], [jump, 61], [jump, 66], [run, 73],
         [board, 0], [run, 76], [ride, 0], [jump, 85], [run, 86], [jump, 91], [run, 99]]
      - [[run, 19], [jump, 22], [run, 23], [jump, 26], [run, 27], [jump, 31], [run, 34], [jump, 36], [run, 39],
         [run, 41], [jump, 45], [run, 46], [jump, 49], [jump, 52], [jump, 55], [jump, 59], [run, 66], [board, 0],
         [run, 68], [ride, 0], [jump, 78], [ride, 0], [jump, 81], [run, 90], [jump, 94], [run, 97], [jump, 102],
         [run, 109]]
    index: i
    do:
      - {timeout: 3, do: {until: number == i and curtain.alpha == 0}, else: {expect: false}}
      - for: order
        in: route
        do:
          - let raft = fox.nearest(Raft)
          - timeout: 12
            do:
              when:
                order[0] == board:
                  - until: fox.distance_to(raft) > 60
                  - until: fox.distance_to(raft) < 30 and abs(raft.y - fox.y) < 0.01
                  - wait: 0.3
                order[0] == ride:
                  - let from = raft.position
                  - until: distance(raft.position, from) > length(vec2(raft.trip_x, raft.trip_y)) - 4
                order[0] == drop: [{hold: down, during: 0.1}, {until: level.on_ground(fox)}]
              else:
                - let goal = order[1] * 16 + 8
                - if: order[0] == jump
                  then: [{hold: space}, {wait: 0}]
                - each_tick:
                    - let gap = goal - fox.x - fox.speed.x * abs(fox.speed.x) / 1800 # once it has skidded
                    - {if: gap > 2, then: {hold: right}, else: {release: right}}
                    - {if: gap < -2, then: {hold: left}, else: {release: left}}
                    - let landed = level.on_ground(fox) or fox.speed.y < -400 # or sprung by a mushroom
                    - break if abs(gap) <= 2 and landed or not fox.playing or not fox.alive
                - release: space
                - wait: 0
            else: {expect: false}
          - expect: tumbles == 0
      - release: right
      - expect: not fox.playing
  - wait: 2.5
  - expect: ending.alpha == 1 and coins >= 50
  - press: space
  - wait: 1
  - expect: number == 0 and coins == 0
