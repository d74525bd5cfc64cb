# Every sprite is tweened away and home again, for ever.
phame: 1
include: _common.yaml
vars: {n: 1000}
prefabs:
  Traveller:
    type: Sprite
    vars: {away as vec2: 0, seconds: 1}
    script:
      - let home = position
      - loop:
          - {tween: {position: away}, in: seconds, ease: out_bounce}
          - {tween: {position: home}, in: seconds}
functions:
  check():
    - let sum = 0
    - {for: each, in: Traveller, do: sum += each.x + each.y}
    - return round(sum)
script:
  repeat: n
  as: i
  do:
    spawn: Traveller
    with:
      position: [37 * i % 1273, 53 * i % 709]
      away: [91 * i % 641, 29 * i % 359]
      seconds: (30 + i % 61) / 60
