# Bullets are spawned, fly until they leave the screen or touch an enemy, and are removed.
phame: 1
include: _common.yaml
vars: {n: 1200, hits: 0, escapes: 0}
prefabs:
  Enemy:
    type: Sprite
    vars: {heading: 1}
    script:
      loop:
        - wait: 0
        - x = (x + heading) % 1280
  Bullet:
    type: Sprite
    y: 716
    script:
      - until: x < 0 or x >= 1280 or y < 0 or y >= 720 or first_overlap(Enemy)
      - if: x < 0 or x >= 1280 or y < 0 or y >= 720
        then: escapes += 1
        else: hits += 1
      - remove()
functions:
  check(): return 1000000 * hits + escapes
script:
  - repeat: 200
    as: e
    do:
      - let row = e // 20
      - spawn: Enemy
        with:
          x: 64 * (e % 20) + 7 * row
          y: 40 + 32 * row
          heading: 1 if row % 2 == 0 else -1
  - let b = 0
  - each_tick:
      repeat: n // 60
      do:
        - spawn: Bullet
          with:
            x: 37 * b % 1273
            velocity_x: 60 * (b % 9 - 4) / 2
            velocity_y: -60 * (6 + b % 7)
        - b += 1
