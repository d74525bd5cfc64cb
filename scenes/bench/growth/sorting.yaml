# A crowd that is sorted by depth on every tick.
phame: 1
include: ../_common.yaml
vars: {n: 10000}
prefabs:
  Walker:
    type: Sprite
    script: {each_tick: z = y}
script:
  repeat: n
  as: i
  do: {spawn: Walker, with: {x: 37 * i % 1273, y: 53 * i % 709, velocity_y: (i % 41 - 20.5) / 3}}
