# Sokoban with undo. The map's tiles are the state of the puzzle, and the sprites glide after them.
phame: 1
include: rooms.yaml
window: {title: Cold Storage, size: [1280, 720], pixel_art: true}

assets:
  sprites: art/sprites.xml
  pat: {tone: 190, slide_to: 140, length: 0.04, wave: triangle}
  scrape: {tone: 700, slide_to: 300, length: 0.12, wave: noise}
  rewind: {tone: 520, slide_to: 300, length: 0.07}
  chime: {tone: 659.26, length: 0.2}

input:
  go_left: [left, a, pad_left, pad_stick_left]
  go_right: [right, d, pad_right, pad_stick_right]
  go_up: [up, w, pad_up, pad_stick_up]
  go_down: [down, s, pad_down, pad_stick_down]
  undo: [z, backspace, mouse_right, pad_b]
  retry: [r, pad_y]
  again: [space, pad_a]

records:
  Move: {step as vec2: 0, crate as Crate: none}

kept: {number: 0, total: 0} # these outlive restart()
vars:
  room: rooms[number]
  history as list of Move: []
  errand as task: none # a held key that repeats, or a walk to where the player clicked
  solved: false

script:
  - {tween: {curtain.alpha: 0}, in: 0.3}
  - until: solved
  - total += len(history)
  - wait: 0.15
  - first(Penguin).pose = 'cheer'
  - {tween: {banner.scale: 3}, in: 0.3, ease: out_back}
  - for: note
    in: [0, 4, 7, 12]
    do: [{play: chime, pitch: 2 ** (note / 12)}, {wait: 0.12}]
  - wait: 0.8
  - if: number == len(rooms) - 1
    then:
      - hint.text = 'all stowed in ${total} moves! space to play again'
      - await: again
      - total = 0
  - {tween: {curtain.alpha: 1}, in: 0.3}
  - number = (number + 1) % len(rooms)
  - restart()

on:
  go_left: while_held('go_left', [-1, 0])
  go_right: while_held('go_right', [1, 0])
  go_up: while_held('go_up', [0, -1])
  go_down: while_held('go_down', [0, 1])
  undo: while_held('undo', [0, 0])
  retry: restart() if not solved
  click: walk_to(view.pointer)

functions:
  advance(step as vec2):
    - let penguin = first(Penguin)
    - let crate = crate_at(penguin.cell + step)
    - penguin.face(step, 'push' if crate else 'walk')
    - return if store.tile_at(penguin.cell + step * (2 if crate else 1)) not in ['-', '.', '@']
    - history.push(Move(step, crate))
    - penguin.shift(step)
    - crate.push(step) if crate
    - play: pat

  take_back():
    - return if len(history) == 0
    - let last = history.pop()
    - first(Penguin).face(last.step, 'push' if last.crate else 'walk')
    - first(Penguin).shift(-last.step)
    - last.crate.push(-last.step) if last.crate
    - play: rewind

  crate_at(cell as vec2) as Crate:
    - {for: crate, in: Crate, do: return crate if crate.cell == cell}
    - return none

  while_held(key as input, step as vec2):
    - errand.cancel() if errand != none
    - go:
        - let pause = 0.25
        - while: not solved
          do:
            - {if: key == 'undo', then: take_back(), else: advance(step)}
            - wait: pause
            - break if not held(key)
            - pause = 0.12
      as: repeating
    - errand = repeating

  walk_to(point as vec2):
    - errand.cancel() if errand != none
    - let penguin = first(Penguin)
    - let route = store.find_path(store.cell_center(penguin.cell), point)
    - route = [point] if length(store.cell_at(point) - penguin.cell) == 1 # so a click beside it pushes
    - go:
        for: stop
        in: route
        do:
          - advance(store.cell_at(stop) - penguin.cell) if not solved
          - wait: 0.1
      as: walking
    - errand = walking

prefabs:
  Piece:
    size: 16
    origin: 0.5
    vars: {cell as vec2: 0}
    bind: {z: y}
    script: cell = store.cell_at(position)
    functions:
      shift(step as vec2):
        - cell += step
        - go:
            tween:
              position: store.cell_center(cell)
            in: 0.12
          owner: self

  Penguin:
    type: Piece
    vars: {pose: 'idle_down'}
    children:
      - type: movie_clip
        texture: sprites
        position: [-9, -15]
        bind:
          animation: ${pose}
          fps: 4 if 'idle' in pose else 14
    functions:
      face(step as vec2, action as text):
        - let side = 'up' if step.y < 0 else 'down' if step.y > 0 else 'side'
        - flip_x = step.x < 0
        - pose = '${action}_${side}'
        - go: [{wait: 0.14}, "pose = 'idle_${side}' if not solved and position == store.cell_center(cell)"]

  Crate:
    type: Piece
    vars: {home: false}
    children:
      - {type: image, texture: sprites, position: [-8, -11], bind: {frame: "${'crate_home' if home else 'crate'}"}}
      - {type: Sparks, id: sparks, color: '#fff6b0'}
    functions:
      push(step as vec2):
        - store.set_tile(cell, '.' if home else '-')
        - shift(step)
        - home = store.tile_at(cell) == '.'
        - store.set_tile(cell, '*' if home else '$')
        - solved = true
        - {for: crate, in: Crate, do: solved = solved and crate.home}
        - {if: home, then: [sparks.burst(20), {play: chime}], else: {play: scrape, volume: 0.4}}

  Sparks: {type: particles, emitting: false, lifetime: [0.3, 0.6], speed: [20, 50], start_size: 2, end_size: 0}
  Label: {type: text, font: art/font.fnt, font_size: 8, origin: 0.5}

stage:
  - {type: tiled_image, texture: sprites, frame: sea, size: [256, 144], scale: 5, bind: {offset.x: 3 * time}}
  - type: camera
    id: view
    zoom: 5
    bind: {look_at: store.size / 2}
    children:
      - type: tilemap
        id: store
        texture: sprites
        tile_size: 16
        rows: ${room.rows}
        legend:
          '#': {frame: wall, solid: true}
          '-': {frame: floor}
          '.': {frame: goal}
          '$': {frame: floor, solid: true, spawn: Crate} # solid, so that find_path goes round
          '*': {frame: goal, solid: true}
          '@': {frame: floor, spawn: Penguin}
  - scale: 4
    children:
      - type: Label
        position: [8, 10]
        origin: [0, 0.5]
        color: '#ffd23f'
        text: ${number + 1}. ${room.title}
      - type: Label
        position: [312, 10]
        origin: [1, 0.5]
        text: moves ${len(history)}   par ${room.par}
      - type: Label
        id: hint
        position: [160, 171]
        color: '#9db4e0'
        text: arrows or click to move   Z undo   R retry
      - type: Label
        id: banner
        position: [160, 36]
        scale: 0
        color: '#ffd23f'
        text: ${'Perfect!' if len(history) == room.par else 'Stowed!'}
  - {type: quad, id: curtain, size: [1280, 720], color: '#191830', touchable: false}
