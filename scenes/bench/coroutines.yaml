# Every sprite runs its own script on every tick.
phame: 1
include: _common.yaml
vars: {n: 1000}
prefabs:
  Walker:
    type: Sprite
    vars: {speed: 1}
    script:
      loop:
        repeat: 60
        as: k
        do:
          - wait: 0
          - x += speed
          - x -= 1280 if x >= 1280
          - y += (k - 29) * 0.25
functions:
  check():
    - let sum = 0
    - {for: each, in: Walker, do: sum += each.x + 4 * each.y}
    - return round(sum)
script:
  repeat: n
  as: i
  do:
    spawn: Walker
    with: {x: 37 * i % 1273, y: 53 * i % 709, speed: 1 + i % 5}
