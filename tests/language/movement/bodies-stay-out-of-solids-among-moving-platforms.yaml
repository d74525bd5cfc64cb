# Seeded: bodies of any size dash about a random map at any speed, while platforms swing above its tiles.
# ticks: 400
# args: --seed 11
# out: true
phame: 1
include: _tiles.yaml
vars: {carried: 0}
prefabs:
  Swing:
    type: Slab
    one_way: chance(0.5)
    script:
      loop:
        - tween:
            position: vec2(random(40, 560), random(40, 100))
          in: random(0.2, 3)
          ease: in_out_sine
  Dasher:
    type: quad
    size: vec2(random(1, 14), random(1, 14))
    position: vec2(random(20, 600), 17)
    script:
      each_tick:
        - let reach = pick([1, 3, 3, 30, 900])
        - level.move(self, random(-reach, reach), random(-reach / 2, reach), drop = chance(0.05))
        - expect: not level.touches(self, '#') and 16 <= x and x < 624 and 16 <= y and y < 304
        - let at = position
        - wait: 0
        - expect: not level.touches(self, '#')
        - carried += 1 if position != at
stage:
  - type: Map
    id: level
    rows: ${filled(20, filled(40, '#').join('')).join('\n')}
script:
  - repeat: 38 * 18
    as: i
    do: level.set_tile([1 + i % 38, 1 + i // 38], pick('.........##=/\\s'.split('')) if i >= 38 * 5 else '.')
  - {repeat: 8, do: {spawn: Swing, into: level}}
  - {repeat: 60, do: {spawn: Dasher, into: level}}
  - wait: 6
  - print: ${carried > 100}
