# Every texture of the scene is drawn by 2D nodes.
prefabs:
  Ring:
    type: circle
    position: 128
    color: transparent
    stroke: 5
    stroke_color: '#5ff0ff'
    vars: {phase: 0}
    bind:
      radius: 20 + 96 * ((time / 3 + phase) % 1)
      alpha: 1 - (time / 3 + phase) % 1

stage:
  # It never changes, so it is drawn once.
  - type: render_texture
    id: sky
    size: [2048, 1024]
    children:
      - {type: quad, size: [2048, 1024], filters: [{type: shader, glsl: sky.glsl}]}

  - type: render_texture
    id: runes
    size: 256
    children:
      - {type: quad, size: 256, color: '#1b2a6b', color_to: '#5a1f7a', stroke: 9, stroke_color: '#ffd98a'}
      - {type: Ring}
      - {type: Ring, phase: 1 / 3}
      - {type: Ring, phase: 2 / 3}
      - {type: text, text: "${floor(time) % 60:02}", font_size: 96, position: 128, origin: 0.5}

  - type: render_texture
    id: fire
    size: [128, 256]
    children:
      - type: particles
        position: [64, 222]
        blend: add
        rate: 110
        lifetime: [0.5, 1.1]
        speed: [40, 100]
        direction: -90deg
        spread: 50deg
        gravity: [0, -130]
        start_size: 46
        end_size: 4
        start_color: '#ff8a2a'
        end_color: '#e0200a'
        start_alpha: 0.45
        end_alpha: 0.15
        filters: [{type: blur, radius: 3}]
      - type: particles
        position: [64, 210]
        blend: add
        rate: 9
        speed: [110, 190]
        direction: -90deg
        spread: 32deg
        start_size: 4
        start_color: '#ffe08a'
        end_alpha: 0
