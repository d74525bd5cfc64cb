# Recordings of this scene stand beside it, one for each format. Every later release must play them as they are.
phame: 1
window: {scale: expand}
input: {fire: space}
records:
  Best: {score: 0, name: 'nobody'}
vars: {lives: 3, typed: '', best: Best(), trail as list of vec2: [], wide: 0, large: false}
prefabs:
  Shot:
    type: quad
    size: 4
    velocity_y: random(-99, -90)
    vars: {label: 'shot'}
stage:
  - id: player
    type: quad
    size: 20
    script:
      each_tick:
        - x += axis('pad_stick_left', 'pad_stick_right') + axis('left', 'right')
        - wide = stage.width
        - large = fullscreen
on:
  fire: {spawn: Shot}
  text_input: typed += event.text
  pointer_move: trail.push(pointer / 3)
script:
  - defer: best.score = count(Shot)
  - until: false
