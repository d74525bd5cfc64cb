# The evening, its sounds, and what is only for show.
assets:
  twang: {tone: 140, length: 0.18, wave: triangle, slide_to: 520}
  knock: {tone: 190, length: 0.05, wave: triangle, slide_to: 110}
  crack: {tone: 1800, length: 0.12, wave: noise, slide_to: 500}
  boom: {tone: 420, length: 0.7, wave: noise, slide_to: 40}
  sigh: {tone: 330, length: 0.7, wave: triangle, slide_to: 120}
  bell: {tone: 392, length: 0.25}

functions:
  chime(step):
    play: bell
    volume: 0.35
    pitch: 2 ** (step / 6)

  award(points, at as vec2):
    - score += points
    - return if points < 200
    - chime(count(Grump))
    - {spawn: Points, into: sparks, with: {position: at, text: '${points}'}}

prefabs:
  Label: {type: text, origin: 0.5, color: '#fff3e0', font_size: 20}

  Points:
    type: Label
    stroke: 3
    stroke_color: '#4a2450'
    script:
      - {tween: {y: y - 46}, in: 0.7, ease: out_cubic}
      - {tween: {alpha: 0}, in: 0.3}
      - remove()

  Splinters:
    type: particles
    origin: 0.5
    lifetime: [0.4, 0.9]
    speed: [30, 190]
    gravity: [0, 600]
    start_size: 8
    end_size: 1
    script: [burst(22), {until: alive == 0}, remove()]

  Flash:
    type: particles
    blend: add
    lifetime: [0.25, 0.6]
    speed: [40, 380]
    start_size: 60
    end_size: 4
    start_color: '#ffd27a'
    end_color: '#d0304a'
    start_alpha: 0.3
    end_alpha: 0
    script: [burst(70), {until: alive == 0}, remove()]

  # It stays for a while, to aim the next shot by.
  Trail:
    type: particles
    vars: {of as node: none}
    position: of.position
    rate: 30
    lifetime: 9
    speed: 0
    start_size: 5
    end_size: 2
    start_alpha: 0.7
    end_alpha: 0
    bind: {position: of.position}
    script: [{until: not emitting and alive == 0}, remove()]

  # It watches what is coming.
  Face:
    type: canvas
    vars: {bruised: false}
    draw:
      - let shot = first(Shot)
      - let gaze = normalize(to_local(shot.position)) * 2.2 if shot else vec2(0, 1)
      - let blinks = (time + to_stage(vec2(0, 0)).x * 0.013) % 3.4 < 0.12
      - for: side
        in: [-1, 1]
        do:
          - let eye = vec2(side * 7, -2)
          - draw_polygon([vec2(side * 6, -16), vec2(side * 15, -23), vec2(side * 14, -10)], '#1d5650')
          - draw_circle(eye, 7, '#6a4a9c') if bruised and side == 1
          - draw_circle(eye, 5.2, '#5cb794' if blinks else 'white')
          - draw_circle(eye + gaze, 2.4, '#1c1430') if not blinks
          - draw_line(vec2(side * 2, -6), vec2(side * 12, -10), '#1d5650', 2.6)
          - draw_line(vec2(0, 8), vec2(side * 5, 10.5), '#1d5650', 2)

  Crown:
    type: canvas
    draw: draw_polygon([[-10, 0], [-12, -14], [-5, -7], [0, -17], [5, -7], [12, -14], [10, 0]], '#ffd166')

  Leaves:
    children:
      - {type: circle, size: [7, 16], origin: [0.5, 1], rotation: -0.6, color: '#5fae55'}
      - {type: circle, size: [7, 16], origin: [0.5, 1], rotation: 0.6, color: '#5fae55'}
      - {type: circle, size: [7, 19], origin: [0.5, 1], color: '#8bd46a'}

  # One arm of the sling, with its band. The shot sits between the two.
  Fork:
    type: canvas
    vars: {side: 1}
    draw:
      - let tip = vec2(side * 18, -6)
      - let wood = rgb(0.55, 0.33, 0.22) if side < 0 else rgb(0.42, 0.24, 0.18)
      - draw_line([0, 54], [0, 126], wood, 13) if side < 0
      - draw_line([0, 58], vec2(side * 15, 30), wood, 11)
      - draw_line(vec2(side * 15, 30), tip, wood, 10)
      - draw_circle(vec2(side * 15, 30), 5.4, wood)
      - draw_circle(tip, 5, wood)
      - draw_line(tip + vec2(0, 4), pull + normalize(pull) * 13, '#3a1c2c', 6 - length(pull) / 30)

  Millhouse:
    type: canvas
    draw:
      - draw_polygon([[-48, 0], [-28, -205], [28, -205], [48, 0]], '#6a4470')
      - draw_polygon([[14, 0], [8, -205], [28, -205], [48, 0]], '#57375f')
      - draw_polygon([[-38, -202], [0, -252], [38, -202]], '#8c3a4e')
      - draw_rect([-16, -44], [24, 44], '#33203f')
      - draw_rect([-12, -128], [15, 22], '#ffd58a')

  Bough:
    type: canvas
    draw:
      - draw_polygon([[0, -22], [-190, -4], [-400, 8], [-400, 14], [-190, 16], [0, 24]], '#3a2445')
      - repeat: 26
        as: i
        do:
          - let at = vec2(-i * 15.5, sin(i * 2.3) * 16 - 26 + i + sin(time + i) * 1.5)
          - draw_circle(at, 27 - i * 0.6 + sin(i * 5) * 5, lerp(rgb(0.75, 0.3, 0.3), rgb(0.95, 0.6, 0.3), i * 0.37 % 1))

  Ridge:
    type: canvas
    vars: {swell: 40, phase: 0, pines: 0, outline as list of vec2: []}
    functions:
      top(at): return -swell * (sin(at * 0.0052 + phase) + 0.45 * sin(at * 0.0137 + phase * 2))
    script:
      - outline = [[1140, 640 - y], [-20, 640 - y]]
      - repeat: 59
        as: i
        do: outline.push(vec2(i * 20 - 20, top(i * 20 - 20)))
    draw:
      - draw_polygon(outline, 'white')
      - repeat: pines
        as: i
        do:
          - let foot = vec2((i * i * 53 + i * 211) % 1120, top((i * i * 53 + i * 211) % 1120) + 6)
          - let tall = 30 + i * 7 % 22
          - draw_polygon([foot - vec2(tall * 0.26, 0), foot - vec2(0, tall), foot + vec2(tall * 0.26, 0)], 'white')

  Cloud:
    velocity_x: 5
    alpha: 0.22
    script: {each_tick: x -= 1600 if x > 1300}
    children:
      - {type: quad, size: [220, 16], corner_radius: 8, color: '#ffe3d0'}
      - {type: quad, position: [50, -20], size: [120, 14], corner_radius: 7, color: '#ffe3d0'}
      - {type: quad, position: [120, 22], size: [150, 10], corner_radius: 5, color: '#ffe3d0'}

  Sky:
    children:
      - {type: quad, size: [1120, 240], color: '#2b2460', color_to: '#a3528c', dither: true}
      - {type: quad, y: 240, size: [1120, 220], color: '#a3528c', color_to: '#ffb27a', dither: true}
      - type: particles # stars
        size: [1120, 150]
        rate: 12
        lifetime: [2, 5]
        speed: 0
        start_size: 2.5
        end_alpha: 0
        script: burst(40)
      - {type: circle, position: [390, 345], radius: 170, color: '#ffd9a014'}
      - {type: circle, position: [390, 345], radius: 115, color: '#ffd9a022'}
      - {type: circle, position: [390, 345], radius: 70, color: '#ffe6b0'}
      - {type: Cloud, position: [180, 190]}
      - {type: Cloud, position: [640, 120], scale: 0.7}
      - {type: Cloud, position: [860, 250], scale: 1.2}
      - {type: Ridge, y: 385, swell: 34, phase: 2.9, color: '#c06d8a'}
      - {type: Ridge, y: 440, swell: 26, phase: 0.4, pines: 26, color: '#8c5082'}
      - {type: Ridge, y: 500, swell: 16, phase: 4, pines: 15, color: '#5c3a70'}

  Meadow:
    type: quad
    position: [-140, 540]
    size: [1400, 120]
    color: '#3b2b4d'
    color_to: '#1b142e'
    dither: true
    body: {kind: static, friction: 0.9}

  Grass:
    type: canvas
    y: 540
    draw:
      - draw_rect([-20, 0], [1160, 10], '#5c9a5a')
      - repeat: 96
        as: i
        do:
          - let foot = vec2(i * 12 - 12, 2)
          - draw_circle(foot + vec2(0, 7), 6 + i * 7 % 3, '#5c9a5a')
          - draw_line(foot, foot + vec2(sin(time * 1.4 + i * 0.4) * 2.5, -4 - i * 5 % 7), '#86c46c', 2)
    children:
      - type: particles # fireflies
        y: -70
        size: [1120, 60]
        rate: 4
        lifetime: [3, 6]
        speed: [4, 16]
        start_size: 4
        start_color: '#fff2a0'
        end_alpha: 0
        blend: add
