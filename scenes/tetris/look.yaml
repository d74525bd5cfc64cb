# Stones, panels and the mountains behind them.
vars:
  # Each level has its hour of the day: the sky's top and its horizon.
  skies as list of list of color:
    - ['#2b2d5c', '#f0a07a']
    - ['#1b1f4a', '#b8628f']
    - ['#0b1230', '#35508c']
    - ['#1d4560', '#8fd0b8']
    - ['#3d6fae', '#f6dfa4']

prefabs:
  Stone:
    type: quad
    size: 28
    origin: 0.5
    corner_radius: 7
    bind:
      color_to: ${color * rgb(0.72, 0.68, 0.76)}
    children:
      - {type: quad, position: [-9, -10], size: [13, 4], corner_radius: 2, alpha: 0.4}

  Outline: {type: quad, size: 28, origin: 0.5, corner_radius: 7, stroke: 2, color: '#ffffff10'}

  # Shows one piece, with its cell [0, 0] on the pivot.
  Figure:
    vars:
      made_of as prefab of quad: Stone
    functions:
      show(piece as Piece):
        - remove_children()
        - let tint = shapes[piece.kind].color
        - for: cell
          in: cells_of(piece)
          do:
            - {spawn: '${made_of}', into: self, with: {position: cell * 30}, as: stone}
            - stone.stroke_color = tint
            - stone.color = tint if made_of == Stone
      preview(kind): show(Piece(kind, at = vec2(-shapes[kind].pivot.x, 0 if kind == 0 else 0.5)))

  Dust:
    type: particles
    lifetime: [0.3, 0.8]
    speed: [40, 220]
    gravity: [0, 500]
    start_size: 7
    end_size: 0
    script: [burst(10), {until: alive == 0}, remove()]

  Cheer:
    type: text
    x: 135
    origin: 0.5
    z: 2
    font_size: 30
    stroke: 3
    stroke_color: '#1a1630'
    script:
      - {tween: {y: y - 50}, in: 0.7, ease: out_cubic}
      - {tween: {alpha: 0}, in: 0.3}
      - remove()

  Panel:
    type: quad
    width: 150
    corner_radius: 14
    color: '#14122bc8'
    stroke: 1
    stroke_color: '#ffffff28'

  Caption: {type: text, anchor: [0.5, 0], origin: [0.5, 0], y: 12, font_size: 13, color: '#c9bfe6'}
  Amount: {type: Caption, font_size: 28, color: '#fff4e0'}

  Ridge:
    type: canvas
    vars: {phase: 0, rise: 60, shade as color: black}
    draw:
      - let points = [vec2(840, 400), vec2(-40, 400)]
      - repeat: 23
        as: i
        do: points.push(vec2(i * 40 - 40, rise * (sin(i * 0.55 + phase) + 0.3 * sin(i * 2.1 * phase))))
      - draw_polygon(points, shade)

  Mountains:
    type: quad
    size: [800, 680]
    color: ${skies[0][0]}
    color_to: ${skies[0][1]}
    dither: true
    functions:
      turn_to(hour):
        - let sky = skies[hour % len(skies)]
        - go:
            tween:
              color: ${sky[0]}
              color_to: ${sky[1]}
            in: 3
    children:
      - {type: particles, size: [800, 300], rate: 14, lifetime: [3, 6], speed: 1, start_size: 3, end_size: 0}
      - {type: circle, position: [112, 450], radius: 92, color: '#fff0cf', alpha: 0.12}
      - {type: circle, position: [112, 450], radius: 64, color: '#fff0cf'}
      - {type: Ridge, y: 450, phase: 0.7, rise: 55, shade: '#6b4f86e8'}
      - {type: Ridge, y: 530, phase: 2.9, rise: 42, shade: '#41356a'}
      - {type: Ridge, y: 610, phase: 5.2, rise: 28, shade: '#221e42'}
