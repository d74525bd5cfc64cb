# What is only there to be looked at.
functions:
  explode(at as vec2, shade as color, power):
    - burst(at, shade, power)
    - arena.shake(power / 6, 0.2 + power / 200)
    - {spawn: Ring, into: arena, with: {position: at, color: '${shade}', grows_to: power / 14}}
    - {spawn: Flash, into: arena, with: {position: at, color: '${shade}', scale: sqrt(power) / 2}}

  burst(at as vec2, shade as color, how_many):
    repeat: how_many
    do:
      - spawn: Spark
        into: arena
        with:
          position: at
          color: ${shade}
          reach: 40 + 5 * how_many

prefabs:
  Glow: {type: image, size: 64, origin: 0.5, blend: add}
  Halo: {type: Glow, texture: art/halo.png, alpha: 0.25}

  Spark:
    type: Glow
    texture: art/spark.png
    size: [64, 44]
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

  Flash: {type: Ring, texture: art/halo.png, lasts: 0.4}
  Trail: {type: Ring, texture: art/halo.png, color: '#27f', size: 40, scale: 1, grows_to: 0.3, lasts: 0.7}

  Points:
    type: text
    text: +${amount}
    font_size: 22
    origin: 0.5
    velocity_y: -70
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
      - type: canvas
        draw:
          - for: across
            in: range(0, field.x + 1, 80)
            do: neon(vec2(across, 0), vec2(across, field.y), across % field.x == 0)
          - for: down
            in: range(0, field.y + 1, 80)
            do: neon(vec2(0, down), vec2(field.x, down), down % field.y == 0)
        functions:
          neon(a as vec2, b as vec2, is_wall as bool):
            - let hue = 0.6 + (a.x + a.y) / 5000
            - draw_line(a, b, hsv(hue, 0.75, 1, 0.15), 12 if is_wall else 2)
            - draw_line(a, b, hsv(hue, 0.55, 1), 3) if is_wall
