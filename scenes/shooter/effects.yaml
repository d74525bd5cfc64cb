# What is only there to be seen and heard. The atlas is made by `phame make-atlas art -o sprites`.
assets:
  sprites: sprites.xml
  theme: sounds/theme.ogg
  boom: sounds/boom.ogg
  zap: {tone: 1400, length: 0.07, wave: triangle, slide_to: 350}
  clink: {tone: 6000, length: 0.03, wave: noise}
  chime: {tone: 440, length: 0.09, wave: square}
  wail: {tone: 660, length: 0.5, wave: saw, slide_to: 55}
buses: {music: 0.5}

functions:
  explode(at as vec2, shade as color, power):
    - play: boom
      volume: sqrt(power) / 10
      pitch: random(5, 6.5) / sqrt(power)
      pan: at.x / field.x - 0.5
    - arena.shake(power / 6, 0.2 + power / 200)
    - scatter(at, shade, 2 * power)
    - {spawn: Ring, into: arena, with: {position: at, color: '${shade}', grows_to: power / 14}}
    - {spawn: Blast, into: arena, with: {position: at, color: '${shade}', scale: sqrt(power) / 2}}

  scatter(at as vec2, shade as color, how_many):
    {spawn: Sparks, into: arena, with: {position: at, color: '${shade}', amount: how_many}}

  jingle(semitones as list of number):
    for: semitone
    in: semitones
    do: [{play: chime, volume: 0.25, pitch: 2 ** (semitone / 12)}, {wait: 0.1}]

prefabs:
  Glow: {type: image, texture: sprites, size: 64, origin: 0.5, blend: add}
  Clip: {type: movie_clip, texture: sprites, size: 64, origin: 0.5, blend: add}
  Halo: {type: Glow, frame: halo, alpha: 0.25}

  Sparks:
    type: particles
    texture: sprites
    frame: spark
    blend: add
    aligned: true
    lifetime: [0.3, 0.9]
    speed: [80, 280 + 4 * amount]
    start_size: 44
    end_size: 0
    vars: {amount: 10}
    script: [burst(amount), {until: alive == 0}, remove()]

  Exhaust:
    type: particles
    texture: sprites
    frame: halo
    direction: 180deg
    spread: 30deg
    lifetime: [0.3, 0.7]
    speed: [30, 110]
    start_size: 30
    end_size: 6
    start_color: '#4cf'
    end_color: '#40f'
    start_alpha: 0.5
    end_alpha: 0

  Wake:
    type: Exhaust
    rate: 40
    spread: 360deg
    speed: [0, 25]
    start_color: white
    end_color: white
    start_size: 22

  Blast:
    type: Clip
    animation: blast
    fps: 20
    looping: false
    children: [{type: Ring, frame: halo, color: '${root.color}', lasts: 0.4}]
    on: {complete: remove()}

  Ring:
    type: Glow
    frame: ring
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
