# What is only there to be looked at.
functions:
  burst(at as vec2, shade as color, how_many):
    repeat: how_many
    do:
      - spawn: Spark
        into: arena
        with:
          position: at
          color: ${shade}
          reach: 60 + 3 * how_many

prefabs:
  Glow: {type: image, size: 64, origin: 0.5, blend: add}

  Spark:
    type: Glow
    texture: art/spark.png
    size: 32
    rotation: random(0, 360deg)
    vars: {reach: 100}
    script:
      - tween:
          position: position + polar(rotation, random(0.3, 1.3) * reach)
          scale: 0
        in: random(0.5, 1.1)
        ease: out_quad
      - remove()

  Ring:
    type: Glow
    texture: art/ring.png
    size: 128
    scale: 0
    vars: {grows_to: 1, lasts: 0.5}
    script:
      - {tween: {scale: grows_to, alpha: 0}, in: lasts, ease: out_sine}
      - remove()

  Points:
    type: text
    text: +${amount}
    font_size: 22
    origin: 0.5
    velocity_y: -50
    vars: {amount: 0}
    script:
      - {tween: {alpha: 0}, in: 0.9, ease: in_quad}
      - remove()

  Star:
    type: circle
    x: random(0, field.x)
    y: random(0, field.y)
    radius: random(0.6, 1.8)
    alpha: random(0.2, 0.7)
    parallax: radius / 3

  Backdrop:
    script:
      repeat: 140
      do: {spawn: Star, into: self}
    children:
      - type: quad
        size: field
        color: '#2030a010'
        color_to: '#a0209028'
        dither: true
        corner_radius: 12
        stroke: 3
        stroke_color: '#46f'
      - type: canvas
        draw:
          - let faint = rgb(0.3, 0.4, 1, 0.13)
          - for: across
            in: range(60, field.x, 60)
            do: draw_line(vec2(across, 0), vec2(across, field.y), faint)
          - for: along
            in: range(60, field.y, 60)
            do: draw_line(vec2(0, along), vec2(field.x, along), faint)
