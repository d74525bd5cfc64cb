# Reef: keep the pearl up, and break all the coral. Bricks broken in one flight are worth more and more.
phame: 1
include: [levels.yaml, things.yaml, look.yaml]
save_id: phame-reef
window: {title: Reef, size: [800, 640]}

input:
  left: [left, a, pad_left, pad_stick_left]
  right: [right, d, pad_right, pad_stick_right]
  serve: [space, enter, mouse_left, pad_a]
  toggle_pause: [p, escape, pad_start]

saved: {best: 0}
vars:
  level: 0
  score: 0
  lives: 3
  streak: 0 # bricks broken since a pearl last touched the paddle
  pace: 0 # of every pearl, in pixels a second
  wide_until: 0
  fiery_until: 0

functions:
  # Shows the sign until the player serves.
  ask(title as text, hint as text):
    - headline.text = title
    - advice.text = hint
    - go: {tween: {notice.alpha: 1}, in: 0.3}
    - await: serve
    - go: {tween: {notice.alpha: 0}, in: 0.2}

  # Lasts from one serve until the pearls or the coral have gone.
  rally():
    - {spawn: Pearl, into: field, with: {x: paddle.x, y: 574}, as: pearl}
    - ask(levels[level].name, 'Move with ← → or the mouse. Space or a click serves.')
    - pace = 380 + 25 * level
    - streak = 0
    - pearl.launch(-80deg)
    - until: count(Pearl) == 0 or count(Coral) == 0
    - {for: thing, in: Pearl, do: thing.remove()}
    - {for: thing, in: Gift, do: thing.remove()}
    - wide_until = 0
    - fiery_until = 0

  # Gives whether the player lived to clear it.
  play_level():
    - reef.rows = levels[level].rows
    - reef.alpha = 0
    - go: {tween: {reef.alpha: 1}, in: 0.6}
    - while: lives > 0
      do:
        - rally()
        - return true if count(Coral) == 0
        - lives -= 1
        - {play: sink, volume: 0.5}
        - view.shake(8, 0.4)
        - wait: 0.6
    - return false

stage:
  - type: Sea
  - type: camera
    id: view
    children:
      - id: field
        children:
          - type: tilemap
            id: reef
            position: [38, 90]
            tile_size: [56, 26]
            legend:
              '1': {spawn: Coral, with: {color: '#ff7f8e'}}
              '2': {spawn: Coral, with: {color: '#ffc56b'}}
              '3': {spawn: Coral, with: {color: '#6fe3c1'}}
              '4': {spawn: Coral, with: {color: '#74b9ff'}}
              '5': {spawn: Coral, with: {color: '#c9a0ff'}}
              S: {spawn: Shell}
              '#': {spawn: Rock}
          - type: quad
            id: paddle
            position: [400, 590]
            size: [104, 16]
            origin: 0.5
            corner_radius: 8
            color: '#fff3dc'
            color_to: '#f0a988'
            functions:
              go_to(place): x = clamp(place, width / 2, 800 - width / 2)
            script:
              each_tick:
                - width = approach(width, 168 if time < wide_until else 104, 240 * dt)
                - go_to(x + axis('left', 'right') * 660 * dt)
  - type: quad
    size: [800, 48]
    color: '#04182eb0'
    children:
      - {type: Label, position: [20, 24], origin: [0, 0.5], text: '${score}', font_size: 26}
      - {type: Label, position: [400, 24], text: 'Reef ${level + 1} of ${len(levels)}  ·  Best ${best}', font_size: 16}
      - type: Label
        position: [780, 24]
        origin: [1, 0.5]
        color: '#ff8fa8'
        text: ${filled(lives, '♥').join(' ')}
  - id: notice
    position: [400, 400]
    alpha: 0
    children:
      - {type: Label, id: headline, font_size: 48}
      - {type: Label, id: advice, y: 52, font_size: 17, alpha: 0.8}
  - {type: Label, position: [400, 330], text: Paused, font_size: 32, bind: {visible: paused}}

on:
  pointer_move: paddle.go_to(event.x) if not paused
  toggle_pause: paused = not paused

script:
  - go: {each_tick: best = score if score > best}
  - loop:
      - let cleared = play_level()
      - break if not cleared
      - score += 500 * lives
      - {repeat: 8, as: i, do: [chime(i), {wait: 0.08}]}
      - break if level == len(levels) - 1
      - level += 1
  - ask('The reef is yours' if lives > 0 else 'Sunk', '${score} points. Space plays again.')
  - restart()
