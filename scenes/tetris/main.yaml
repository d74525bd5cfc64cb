# Cairn: falling stones. Fill a row to clear it; every ten rows, they fall faster.
phame: 1
include: [pieces.yaml, look.yaml, sounds.yaml]
save_id: phame-cairn
window: {title: Cairn, size: [800, 680]}

input:
  left: [left, a, pad_left, pad_stick_left]
  right: [right, d, pad_right, pad_stick_right]
  lower: [down, s, pad_down, pad_stick_down]
  drop: [space, pad_up]
  turn_right: [up, x, w, pad_a]
  turn_left: [z, pad_b]
  keep: [c, left_shift, pad_left_shoulder]
  start: [enter, pad_start]
  toggle_pause: [p, escape, pad_back]

saved: {best: 0}
vars:
  score: 0
  lines: 0
  level: 1
  piece: Piece()
  queue as list of number: []
  spare: -1 # the kind that is held, if any
  falling: false
  resting: 0 # seconds for which the piece has lain on something
  reprieves: 0 # how many more moves may set that back to 0

functions:
  # Each bag holds every shape once, so none stays away for long.
  deal():
    - queue.extend(shuffled(range(7))) if len(queue) < 4
    - let kind = queue.remove_at(0)
    - for: figure
      in: upcoming
      index: i
      do: (figure as Figure).preview(queue[i])
    - return kind

  place(to as Piece):
    - return false if not fits(to)
    - piece = to
    - active.show(piece)
    - ghost.show(dropped(piece))
    - return true

  # A move by the player, which buys time on the ground.
  steer(to as Piece, noise as sound):
    - return false if not (falling and place(to))
    - {play: '${noise}', volume: 0.25}
    - if: resting > 0 and reprieves > 0
      then: [resting = 0, reprieves -= 1]
    - return true

  turn(way):
    for: kick
    in: kicks
    do: return if steer(moved(piece, kick * [way, 1], way), 'twist')

  # One step at once and, while the key stays down, more after a delay.
  slide(key as input, way):
    - steer(moved(piece, [way, 0]), 'step')
    - race:
        - until: not held(key) or pressed('right' if way < 0 else 'left')
        - - wait: 0.16
          - loop:
              - steer(moved(piece, [way, 0]), 'step')
              - wait: 0.035

  # Ends when the piece has lain still for half a second.
  sink():
    - let due = 0
    - each_tick:
        - let rate = 1.35 ** (level - 1)
        - due += dt * (max(rate, 25) if held('lower') else rate)
        - while: due >= 1
          do:
            - due -= 1
            - score += 1 if place(moved(piece, [0, 1])) and held('lower')
        - resting += dt if piece == dropped(piece)
        - return if resting >= 0.5 and piece == dropped(piece)

  slam():
    - await: drop
    - score += 2 * (dropped(piece).at.y - piece.at.y)
    - place(dropped(piece))
    - view.shake(4, 0.15)

  swap():
    - let kind = spare if spare >= 0 else queue[0]
    - await: keep
      where: fits(Piece(kind))
    - deal() if spare < 0
    - spare = piece.kind
    - kept_figure.preview(spare)
    - {play: twist, volume: 0.3, pitch: 0.6}
    - place(Piece(kind))

  # Turns the piece into stones of the well. Gives false if it sticks out of the top.
  land():
    - play: thud
    - ghost.remove_children()
    - for: stone
      in: active
      do:
        - let cell = stone.position / 30
        - return false if cell.y < 0
        - stone.reparent(heap)
        - rows[cell.y][cell.x] = stone as Stone
    - return true

  clear_rows():
    - let full as list of number = []
    - for: row
      in: rows
      index: y
      do: full.push(y) if none not in row
    - return if len(full) == 0
    - let points = [100, 300, 500, 800][len(full) - 1] * level
    - score += points
    - lines += len(full)
    - spawn: Cheer
      into: well
      with:
        y: full[0] * 30
        text: ${['', 'Double ', 'Triple ', 'Cairn! '][len(full) - 1]}+${points}
    - {play: crumble, volume: 0.3}
    - jingle([12, 15, 19, 24, 27].slice(0, len(full) + 1))
    - repeat: 10
      as: x
      do:
        - for: y
          in: full
          do:
            - let stone = rows[y][x]
            - {spawn: Dust, into: well, with: {position: stone.position, color: '${stone.color}'}}
            - stone.remove()
        - wait: 0.02
    - for: y
      in: full
      do:
        - rows.remove_at(y)
        - rows.insert(0, filled(10, none))
    - for: row
      in: rows
      index: y
      do:
        for: stone
        in: row
        do:
          if: stone
          then: {go: {tween: {stone.y: y * 30}, in: 0.15, ease: in_quad}}

  level_up():
    - level += 1
    - mountains.turn_to(level - 1)
    - {spawn: Cheer, into: well, with: {y: 200, text: 'Level ${level}'}}
    - jingle([12, 19, 24, 19, 24, 31])

  play_game():
    while: place(Piece(deal()))
    do:
      - falling = true
      - resting = 0
      - reprieves = 15
      - race:
          - sink()
          - slam()
          - [swap(), resting = 0, {until: false}] # one swap for each piece
      - falling = false
      - return if not land()
      - clear_rows()
      - level_up() if lines >= level * 10
      - best = max(best, score)

  ask(title as text):
    - heading.text = title
    - go: {tween: {sign.alpha: 1}, in: 0.3}
    - await: start
    - sign.alpha = 0

stage:
  - {type: Mountains, id: mountains}
  - type: camera
    id: view
    children:
      - type: Panel
        position: [242, 32]
        size: [316, 616]
        clip: true
        children:
          - id: well
            position: 23 # the middle of the first cell
            children: [{id: heap}, {type: Figure, id: ghost, made_of: Outline}, {type: Figure, id: active}]
  - type: Panel
    position: [72, 32]
    height: 120
    children:
      - {type: Caption, text: HOLD}
      - {type: Figure, id: kept_figure, position: [75, 72], scale: 0.85}
  - type: Panel
    position: [578, 32]
    height: 260
    children:
      - {type: Caption, text: NEXT}
      - id: upcoming
        x: 75
        children:
          - {type: Figure, y: 72, scale: 0.85}
          - {type: Figure, y: 148, scale: 0.65}
          - {type: Figure, y: 214, scale: 0.65}
  - type: Panel
    position: [578, 308]
    height: 216
    children:
      - {type: Caption, text: SCORE}
      - {type: Amount, y: 28, text: '${score}'}
      - {type: Caption, y: 78, text: 'LEVEL ${level}'}
      - {type: Amount, y: 94, text: '${lines} / ${level * 10}'}
      - {type: Caption, y: 144, text: BEST}
      - {type: Amount, y: 160, text: '${best}'}
  - type: Panel
    position: [72, 168]
    height: 152
    children:
      - type: Caption
        line_spacing: 1.45
        text: "← →  move\n↑ Z  turn\n↓  lower\nSpace  drop\nC  hold\nP  pause"
        align: center
  - type: Panel
    id: sign
    position: [260, 250]
    size: [280, 140]
    color: '#2b2550'
    alpha: 0
    children:
      - {type: Amount, id: heading, y: 24, font_size: 44}
      - {type: Caption, y: 92, font_size: 16, text: Press Enter}
  - type: Panel
    position: [325, 170]
    height: 58
    bind: {visible: paused}
    children: [{type: Amount, text: Paused}]
  - on: # Not among the stage's own handlers, which run during a pause too.
      left: slide('left', -1)
      right: slide('right', 1)
      turn_left: turn(-1)
      turn_right: turn(1)

on:
  toggle_pause: paused = not paused

script:
  - ask('Cairn') if tick == 0
  - race: [play_game(), music()]
  - best = max(best, score)
  - jingle([12, 10, 7, 3, 0, -5])
  - {tween: {heap.alpha: 0.35}, in: 0.6}
  - ask('Toppled')
  - restart()
