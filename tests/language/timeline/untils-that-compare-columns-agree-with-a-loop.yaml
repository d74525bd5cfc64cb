# Hundreds of waiters wake in the ticks in which a loop over them finds the same condition to hold.
# ticks: 40
# out: true 0
phame: 1
vars: {woken: 0, mistakes: 0}
prefabs:
  Wall: {type: quad, size: 30}
  Shot:
    type: quad
    size: 4
    vars: {due: -1}
    functions:
      is_due(): return (x if y > 50 else y) > 300 or x in [100, 101] or y < 0 or first_overlap(Wall)
    script:
      - go:
          loop:
            - wait: 0
            - due = tick if due < 0 and is_due()
      - until: (x if y > 50 else y) > 300 or x in [100, 101] or y < 0 or first_overlap(Wall)
      - woken += 1
      - mistakes += 1 if due != tick
      - remove()
stage:
  - {id: layer, x: 10, velocity_x: 60}
  - {type: Wall, position: [200, 80]}
  - {type: Wall, position: [40, 20]}
script:
  - repeat: 700
    as: i
    do:
      spawn: Shot
      into: layer
      with: {x: i % 290, y: i * 7 % 120, velocity_x: 60 * (i % 3), velocity_y: -60 * (i % 2), rotation: 1 if i == 600 else 0}
  - wait: 0.6
  - {for: shot, in: Shot, do: mistakes += 1 if shot.due >= 0 and shot.due < tick}
  - print: ${woken > 200} ${mistakes}
