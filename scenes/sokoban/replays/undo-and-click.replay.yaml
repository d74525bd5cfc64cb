# Undo takes back walks and pushes one by one, a click walks round crates, and retry starts the room again.
phame: 1
scene: ../main.yaml
script:
  - wait: 0.5
  - let penguin = first(Penguin)
  - let crate = crate_at([3, 2])
  - {hold: right, during: 1} # until the crate is against the wall
  - expect: penguin.cell == vec2(4, 2) and crate.cell == vec2(5, 2) and len(history) == 2
  - press: z
  - wait: 0.3
  - expect: crate.cell == vec2(4, 2) and crate.home and store.tile_at([5, 2]) == '-'
  - {hold: z, during: 1} # more often than there are moves
  - expect: len(history) == 0 and penguin.cell == vec2(2, 2) and not crate.home
  - expect: crate.position == vec2(56, 40) and store.tile_at([4, 2]) == '.'
  - click: [720, 320] # the mark behind the crate
  - wait: 1
  - expect: penguin.cell == vec2(4, 2) and len(history) == 4 and crate.cell == vec2(3, 2)
  - click: crate # a push, since it is beside the penguin
  - wait: 0.3
  - expect: crate.cell == vec2(2, 2)
  - press: r
  - wait: 0.3
  - expect: len(history) == 0 and first(Penguin).cell == vec2(2, 2) and crate_at([3, 2])
