include: _common.yaml
prefabs:
  Bouncer:
    type: Sprite
    script:
      loop:
        - until: x < 4 or x > 1276 or y < 4 or y > 716
        - velocity_x = -velocity_x if x < 4 or x > 1276
        - velocity_y = -velocity_y if y < 4 or y > 716
functions:
  check():
    - let sum = 0
    - for: each
      in: Bouncer
      do: sum += 4 * each.x + 12 * each.y + 128 * each.rotation
    - return round(sum)
script:
  repeat: n
  as: i
  do:
    spawn: Bouncer
    with:
      x: 4 + 37 * i % 1273
      y: 4 + 53 * i % 709
      velocity_x: 60 * (i % 16 - 7.5) / 2
      velocity_y: 60 * (i % 14 - 6.5) / 2
      spin: 60 * (i % 11 - 4.5) / 64
