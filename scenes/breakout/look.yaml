# The sea, its sounds, and what is only for show.
assets:
  bat: {tone: 200, length: 0.1, slide_to: 380}
  tap: {tone: 180, length: 0.04, wave: triangle}
  pop: {tone: 440, length: 0.16, wave: triangle}
  gulp: {tone: 400, length: 0.25, slide_to: 1400}
  sink: {tone: 320, length: 0.7, wave: triangle, slide_to: 50}
  swell: {tone: 110, length: 3}

functions:
  # Step 0 is an A, and the rest climb a pentatonic scale.
  chime(step):
    play: pop
    volume: 0.4
    pitch: 2 ** (step // 5 + [0, 2, 4, 7, 9][step % 5] / 12)

prefabs:
  Label: {type: text, origin: 0.5, color: '#e6fbff', font_size: 20}

  Shards:
    type: particles
    size: [52, 22]
    lifetime: [0.4, 0.9]
    speed: [20, 130]
    gravity: [0, 160]
    start_size: 7
    end_size: 0
    script: [burst(14), {until: alive == 0}, remove()]

  Kelp:
    type: canvas
    y: 645
    vars: {joints: 12, shade as color: '#0d5560'}
    draw:
      - let below = vec2(0, 0)
      - repeat: joints
        as: i
        do:
          - let above = vec2(sin(time * 0.9 + x - i * 0.5) * i * 1.3, -i * 16)
          - let leaf = vec2(24 if i % 2 == 0 else -24, -22)
          - draw_line(below, above, shade, 4)
          - draw_polygon([above, above + leaf * [0.8, 0.2], above + leaf, above + leaf * [0.2, 0.8]], shade)
          - below = above

  Sunbeam:
    type: quad
    color: '#9fe8ff26'
    color_to: '#9fe8ff00'
    dither: true
    bind: {skew_x: -0.25 + 0.05 * sin(time * 0.4 + x)}

  Sea:
    type: quad
    size: [800, 640]
    color: '#12688a'
    color_to: '#061a36'
    dither: true
    children:
      - {type: Sunbeam, x: 120, size: [70, 420]}
      - {type: Sunbeam, x: 260, size: [36, 520]}
      - {type: Sunbeam, x: 380, size: [110, 460]}
      - {type: Sunbeam, x: 560, size: [50, 560]}
      - {type: Sunbeam, x: 690, size: [90, 430]}
      - {type: Sunbeam, x: 840, size: [44, 520]}
      - type: particles # bubbles
        y: 640
        size: [800, 0]
        rate: 5
        lifetime: [6, 12]
        speed: [25, 60]
        direction: -90deg
        spread: 15deg
        start_size: 3
        end_size: 8
        start_alpha: 0.3
        end_alpha: 0
      - {type: circle, position: [140, 680], size: [560, 170], color: '#092a47'}
      - {type: circle, position: [690, 690], size: [620, 170], color: '#092a47'}
      - {type: Kelp, x: 30, joints: 18}
      - {type: Kelp, x: 82, shade: '#0b4254'}
      - {type: Kelp, x: 136, joints: 7}
      - {type: Kelp, x: 660, joints: 8, shade: '#0b4254'}
      - {type: Kelp, x: 718, joints: 16}
      - {type: Kelp, x: 770, joints: 11, shade: '#0b4254'}
    script:
      loop:
        for: pitch
        in: [1, 1.5, 1.125, 1.335]
        do:
          - {play: swell, pitch: pitch, volume: 0, as: voice}
          - {tween: {voice.volume: 0.12}, in: 1}
          - {tween: {voice.volume: 0}, in: 1}
