# Each canvas moves its square from 0 to 32 when one kind of thing changes, after ticks in which nothing did.
# ticks: 8
# pixel: 36 4 ffffff
# pixel: 36 12 ffffff
# pixel: 36 20 ffffff
# pixel: 36 28 ffffff
# pixel: 36 36 ffffff
# pixel: 36 44 ffffff
# pixel: 36 52 ffffff
# pixel: 4 4 000000
phame: 1
window: {size: [64, 64]}
vars: {shift: 0, places: [0]}
functions:
  square(across, row): draw_rect(vec2(across, 8 * row), vec2(8, 8), 'white')
prefabs:
  Mark: {type: group}
stage:
  - {id: other}
  - {type: canvas, draw: 'square(shift, 0)'}
  - type: canvas
    draw: square(places[0], 1)
  - {type: canvas, draw: 'square(other.x, 2)'}
  - {type: canvas, draw: 'square(32 * count(Mark), 3)'}
  - {type: canvas, draw: 'square(32 if tick > 5 else 0, 4)'}
  - id: own
    type: canvas
    vars: {across: 0}
    functions:
      where(): return across
    draw: square(where(), 5)
  - {id: layered, type: canvas, draw: 'square(z, 6)'}
script:
  - wait: 0.1
  - [shift = 32, other.x = 32, own.across = 32, layered.z = 32, {spawn: Mark}]
  - places[0] = 32
