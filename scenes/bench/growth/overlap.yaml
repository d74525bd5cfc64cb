# Two moving crowds, in a field that grows with them. Each hunter asks on every tick what it overlaps.
phame: 1
include: ../_common.yaml
vars: {n: 10000, meetings: 0}
prefabs:
  Prey: {type: Sprite}
  Hunter:
    type: Sprite
    script:
      each_tick: meetings += 1 if first_overlap(Prey)
script:
  - let side = 20 * sqrt(n)
  - repeat: n
    do:
      - spawn: Prey
        with:
          position: vec2(random(0, side), random(0, side))
          velocity: polar(random(0, 2 * pi), 20)
      - spawn: Hunter
        with:
          position: vec2(random(0, side), random(0, side))
          velocity: polar(random(0, 2 * pi), 20)
