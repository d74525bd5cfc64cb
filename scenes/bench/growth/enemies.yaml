# Enemies that patrol, race their patrol against a hit, time out, call functions and send events.
phame: 1
include: ../_common.yaml
events:
  hit: {damage: 1}
  died: {points: 1}
vars: {n: 5000, score: 0, shots: 0}
prefabs:
  Enemy:
    type: Sprite
    vars: {hp: 3, pace: 1}
    functions:
      walk(dx, seconds): {tween: {x: x + dx}, in: seconds, ease: in_out_quad}
      near_edge(): return x < 100 or x > 1180
      shoot(): shots += 2 if near_edge() else 1
    script:
      loop:
        - race:
            - - walk(40, pace)
              - wait: 0.1
              - shoot()
              - walk(-40, pace)
            - [{await: hit, as: blow}, hp -= blow.damage]
        - timeout: 0.3
          do: {until: hp > 3}
          else: shoot()
        - if: hp <= 0
          then: [{emit: died, with: {points: 10}}, hp = 3]
on:
  died: score += event.points
script:
  - let all as list of Enemy = []
  - repeat: n
    as: i
    do:
      - spawn: Enemy
        with: {x: 37 * i % 1273, y: 53 * i % 709, pace: 0.4 + i % 23 / 30}
        as: enemy
      - all.push(enemy)
  - each_tick:
      repeat: n // 50
      do:
        emit: hit
        to: pick(all)
