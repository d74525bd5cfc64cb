# The Dark Light: click to walk, to look and to talk. Click an item, and then a thing, to use one on the other.
phame: 1
include: [story.yaml, art.yaml, rooms.yaml, talk.yaml]
save_id: phame-dark-light
window: {title: The Dark Light, size: [960, 620]}

assets:
  footstep: {tone: 500, length: 0.04, wave: noise}
  surf: {tone: 700, length: 4, wave: noise}
  bell: {tone: 440, length: 0.35, wave: triangle}
  horn: {tone: 98, length: 1.4, wave: saw}

saved:
  facts as list of text: [] # all progress, so the game goes on where it was left
vars:
  in_hand: ''
  pointed: ''

prefabs:
  Slot:
    type: button
    size: 76
    corner_radius: 14
    background: '#2c2948'
    accent: '#5a4a3a'
    stroke_color: '#ffc93c'
    bind: {stroke: 3 if in_hand == name else 0}
    on:
      click: in_hand = '' if in_hand == name else name

functions:
  chime(pitches as list of number):
    go:
      for: pitch
      in: pitches
      do: [{play: bell, pitch: pitch, volume: 0.3}, {wait: 0.12}]

  fill_bag():
    - bag.remove_children()
    - for: item
      in: items
      do:
        - continue if item not in facts
        - {spawn: Slot, into: bag, with: {name: '${item}'}, as: slot}
        - {spawn: '${item}', into: slot, with: {position: 38}}

stage:
  - type: Wren
    id: wren
    vars: {floor as tilemap: shingle, facing: 1}
    bind:
      z: y
      scale: vec2(facing, 1) * y / 380
    functions:
      enter(room_floor as tilemap, at as vec2):
        - floor = room_floor
        - reparent(floor.parent)
        - position = at
        - snap()
      # The middle of the free cell that is nearest to a point.
      footing(near as vec2):
        - let best = position - floor.position
        - repeat: floor.cells.x * floor.cells.y
          as: i
          do:
            - let cell = vec2(i % floor.cells.x, i // floor.cells.x)
            - let middle = floor.cell_center(cell)
            - best = middle if floor.tile_at(cell) == '' and distance(middle, near) < distance(best, near)
        - return best
      face(towards): facing = sign(towards - x) if towards != x
      walk(to as vec2):
        - defer: stride = 0
        - for: point
          in: floor.find_path(position - floor.position, footing(to - floor.position), diagonal = true)
          do:
            - let next = floor.position + point
            - face(next.x)
            - play: footstep
              volume: 0.08
            - tween: {position: next, stride: stride + 2}
              in: distance(position, next) / 230
      # A new errand replaces the one that she is on.
      set_off(to as vec2, thing as Thing = none):
        - let cue = '' if not thing else thing.name if in_hand == '' else '${thing.name}+${in_hand}'
        - in_hand = ''
        - cancel_scripts()
        - owner: self
          go:
            - walk(to)
            - return if not thing
            - face(thing.x)
            - tell(cue if len(open_beats(cue)) > 0 else 'no use')
  - type: quad
    y: 500
    size: [960, 120]
    color: '#1d1a38'
    color_to: '#100e24'
    on: {click: event.stop()}
    children:
      - {type: row, id: bag, position: [40, 22], gap: 12}
      - type: text
        position: [920, 60]
        origin: [1, 0.5]
        font_size: 22
        color: '#c9c4e8'
        text: ${pointed if in_hand == '' else 'Use the ${in_hand.lower()} on ${pointed}'}
  - {type: quad, id: curtain, size: [960, 500], color: '#0a0818', touchable: false}
  - type: text
    id: title
    position: [480, 170]
    origin: 0.5
    font_size: 56
    color: '#ffe9a0'
    text: The Dark Light
    touchable: false

on:
  click: wren.set_off([event.x, event.y])

script:
  - go: # the sea breathes
      - {play: surf, looping: true, volume: 0, as: sea}
      - each_tick: sea.volume = 0.03 + 0.02 * sin(time)
  - go: # the bag follows the facts
      loop:
        - fill_bag()
        - let before = facts
        - until: facts != before
  - go: # and so does the room
      loop:
        - let upstairs = 'upstairs' in facts
        - if: upstairs
          then: wren.enter(boards, [220, 450])
          else: wren.enter(shingle, [780, 390] if 'unlocked' in facts else [260, 430])
        - curtain.alpha = 1
        - go: {tween: {curtain.alpha: 0}, in: 0.6}
        - until: ('upstairs' in facts) != upstairs
  - tell('opening')
  - go: {tween: {title.alpha: 0}, in: 1.5}
  - until: ('lit' in facts)
  - curtain.touchable = true # which keeps clicks from the things
  - chime([1, 1.25, 1.5, 2, 2.5, 3])
  - wait: 2
  - facts.remove('upstairs')
  - {play: horn, volume: 0.25}
  - go: {tween: {ferry.scale_x: -1, ferry.x: 400}, in: 2}
  - tell('ending')
  - title.text = 'The end'
  - {tween: {title.alpha: 1}, in: 1}
  - await: click
  - facts.clear()
  - restart()
