# The two rooms. Each has an unseen tilemap that says where one can walk, and things to click on.
prefabs:
  Floor:
    type: tilemap
    y: 360
    tile_size: [40, 20]
    legend: {'#': {solid: true}}

  # Its pivot is where it meets the ground, so that what is nearer is drawn later.
  Thing:
    origin: [0.5, 1]
    z: y
    vars: {stand as vec2: position} # where Wren goes to use it
    on:
      pointer_enter: pointed = name
      pointer_leave: pointed = ''
      click:
        - event.stop()
        - wren.set_off(stand, self)

  Night:
    children:
      - {type: quad, size: [960, 270], color: '#0d1238', color_to: '#4d4585', dither: true}
      - {type: particles, size: [960, 210], rate: 25, lifetime: [3, 6], speed: 0, start_size: 3, end_size: 0}
      - {type: Glow, position: [250, 90], radius: 52, color: '#4a4a70'}
      - {type: circle, position: [250, 90], radius: 34, color: '#fdf3d6'}
      - {type: quad, y: 270, size: [960, 240], color: '#27407a', color_to: '#0b1636', dither: true}
      - type: canvas # moonlight on the waves
        draw:
          repeat: 16
          as: i
          do:
            - let reach = 14 + i * 3 + 12 * sin(time * 1.3 + i * 2.4)
            - let left = 250 - reach + 9 * sin(time + i)
            - draw_rect([left, 274 + i * 7], [2 * reach, 2], rgb(1, 0.95, 0.8, 0.5 - i * 0.03))

  Beam:
    type: Shape
    blend: add
    fill: '#ffe9a055'
    points: [[0, -10], [-900, -110], [-900, 110], [0, 10]]
    filters: [{type: blur, radius: 8}]
    bind:
      visible: ('lit' in facts)
      scale_x: cos(time * 1.2)

stage:
  - id: shore
    size: [960, 510]
    bind:
      visible: ('upstairs' not in facts)
    children:
      - type: Night
      - type: Thing
        id: ferry
        position: [450, 278]
        size: [84, 44]
        z: 0
        stand: [460, 410]
        bind: {rotation: 0.04 * sin(time * 1.5)}
        children:
          - type: Shape
            fill: '#10142e'
            points: [[-40, -12], [-24, -12], [-24, -26], [-6, -26], [-6, -40], [3, -40], [3, -26], [20, -26],
                     [20, -12], [44, -16], [32, 0], [-36, 0]]
          - {type: text, position: [-22, -27], text: ••••••, font_size: 12, color: '#ffd978'}
      - {type: Shape, fill: '#141a38', points: [[540, 300], [566, 262], [584, 284], [606, 246], [640, 300]]}
      - type: Shape
        fill: '#272b4d'
        points: [[0, 392], [150, 374], [420, 380], [600, 350], [700, 326], [960, 316], [960, 510], [0, 510]]
      - type: Shape
        fill: '#3b3f63'
        points: [[0, 410], [170, 392], [430, 396], [640, 366], [960, 356], [960, 510], [0, 510]]
      - type: Shape
        fill: '#4b4d72'
        points: [[0, 490], [300, 470], [560, 430], [780, 372], [830, 372], [640, 460], [420, 510], [0, 510]]
      - position: [800, 374] # the tower
        children:
          - {type: Shape, fill: '#cfd0e6', points: [[-72, 0], [-42, -270], [42, -270], [72, 0]]}
          - {type: Shape, fill: '#b0434c', points: [[-59, -115], [-54, -165], [54, -165], [59, -115]]}
          - {type: Shape, fill: '#b0434c', points: [[-48, -215], [-42, -270], [42, -270], [48, -215]]}
          - {type: Shape, fill: '#10143850', points: [[30, 0], [18, -270], [42, -270], [72, 0]]}
          - {type: quad, position: [-32, -322], size: [64, 48], color: '#2b3866', stroke: 4, stroke_color: '#171a36'}
          - {type: quad, position: [-56, -278], size: [112, 10], corner_radius: 3, color: '#171a36'}
          - {type: Shape, fill: '#b0434c', points: [[-42, -320], [0, -354], [42, -320]]}
          - {type: Beam, y: -299}
          - {type: Glow, y: -299, radius: 34, color: '#ffe9a0', bind: {visible: "'lit' in facts"}}
      - type: Thing
        id: door
        position: [796, 374]
        size: [54, 96]
        stand: [780, 390]
        children:
          - {type: quad, position: [-27, -96], size: [54, 54], corner_radius: 27, color: '#573c2e'}
          - {type: quad, position: [-27, -70], size: [54, 70], color: '#573c2e', color_to: '#3d2a24'}
          - {type: circle, position: [16, -44], radius: 4, color: '#f5cb5c'}
      - {type: Thing, id: keeper, position: [650, 392], size: [104, 116], stand: [580, 410], children: [type: Osk]}
      - type: Thing
        id: gull
        position: [100, 420]
        size: [76, 124]
        stand: [180, 430]
        children:
          - {type: quad, position: [-13, -76], size: [26, 76], corner_radius: 4, color: '#7a563e', color_to: '#3d2a24'}
          - {type: quad, position: [-15, -56], size: [30, 9], corner_radius: 4, color: '#c59a63'}
          - {type: Gull, y: -76}
          - {type: Key, position: [31, -99], scale: 0.6, rotation: 90deg, bind: {visible: "'fed' not in facts"}}
      - type: Thing
        id: pool
        position: [380, 482]
        size: [160, 44]
        z: 0
        stand: [500, 470]
        children:
          - {type: circle, y: -22, size: [164, 48], color: '#2d5a96', stroke: 5, stroke_color: '#23274a'}
          - {type: circle, position: [-34, -27], size: [26, 7], color: '#fdf3d6a0'}
          - type: Fish
            y: -20
            scale: 0.5
            bind:
              visible: ('fished' not in facts)
              x: 44 * sin(time)
              scale_x: 0.5 * sign(cos(time))
      - position: [850, 480] # a boat
        z: 480
        children:
          - {type: Shape, fill: '#2f7f86', points: [[-92, -48], [84, -42], [72, 0], [-56, 0]]}
          - {type: Shape, fill: '#d9e4e8', points: [[-96, -54], [86, -47], [84, -39], [-90, -45]]}
      - type: Thing
        id: net
        position: [850, 440]
        size: [64, 66]
        stand: [700, 470]
        bind: {visible: "'took net' not in facts"}
        children: [{type: Net, y: -32, scale: 1.3}]
      - type: Floor
        id: shingle
        rows:
          - '########################'
          - '##################.....#'
          - '####...................#'
          - '####...................#'
          - '#.......####......######'
          - '#......######.....######'
          - '#.................######'

  - id: lamp_room
    size: [960, 510]
    bind:
      visible: ('upstairs' in facts)
    children:
      - type: Night
      - type: canvas # the window frames and the boards
        draw:
          - draw_rect([0, 0], [960, 36], '#2a2034')
          - draw_rect([0, 300], [960, 80], '#46334a')
          - draw_rect([0, 296], [960, 10], '#7a563e')
          - draw_rect([0, 380], [960, 130], '#634640')
          - repeat: 7
            as: i
            do: draw_rect([i * 160 - 7, 0], [14, 296], '#2a2034')
          - repeat: 21
            as: i
            do: draw_line([i * 48, 380], [i * 72 - 240, 510], '#46334a', 2)
      - type: Thing
        id: stairs
        position: [130, 470]
        size: [150, 56]
        z: 0
        stand: [220, 450]
        children:
          - {type: circle, y: -28, size: [154, 58], color: '#140f1e', stroke: 5, stroke_color: '#8f6a4c'}
          - {type: quad, position: [6, -40], size: [52, 8], color: '#634640'}
          - {type: quad, position: [-20, -28], size: [60, 8], color: '#46334a'}
          - {type: quad, position: [-40, -16], size: [56, 7], color: '#2a2034'}
      - type: Thing
        id: lamp
        position: [480, 440]
        size: [140, 320]
        stand: [380, 450]
        children:
          - {type: circle, y: -4, size: [170, 28], color: '#00000040'}
          - {type: Shape, fill: '#2f5f66', points: [[-64, 0], [-30, -30], [-24, -120], [24, -120], [30, -30], [64, 0]]}
          - type: quad
            position: [-64, -300]
            size: [128, 176]
            corner_radius: 52
            color: '#9fe0e870'
            color_to: '#4a8fb070'
            stroke: 3
            stroke_color: '#c8f4f8b0'
          - {type: circle, y: -212, radius: 52, color: '#ffffff14', stroke: 3, stroke_color: '#c8f4f860'}
          - {type: circle, y: -212, radius: 36, color: '#ffffff14', stroke: 3, stroke_color: '#c8f4f880'}
          - {type: circle, y: -212, radius: 19, color: '#ffffff20', stroke: 3, stroke_color: '#c8f4f8a0'}
          - type: quad
            position: [-58, -134]
            size: [116, 20]
            corner_radius: 6
            color: '#f5cb5c'
            color_to: '#a87a2c'
          - {type: quad, position: [-40, -312], size: [80, 18], corner_radius: 9, color: '#f5cb5c', color_to: '#a87a2c'}
          - {type: Beam, y: -212}
          - {type: Glow, y: -212, radius: 70, color: '#ffe9a0', bind: {visible: "'lit' in facts"}}
      - type: Thing
        id: oil_can
        name: oil can
        position: [270, 297]
        size: [60, 50]
        stand: [300, 410]
        bind: {visible: "'took oil' not in facts"}
        children: [{type: Oil, y: -24, scale: 1.2}]
      - type: Thing
        id: log
        position: [800, 420]
        size: [110, 116]
        stand: [700, 430]
        children:
          - type: Shape
            fill: '#3d2a24'
            points: [[-30, 0], [-7, -12], [-7, -70], [-54, -74], [54, -74], [7, -70], [7, -12], [30, 0]]
          - {type: Shape, fill: '#b0434c', points: [[-54, -72], [-46, -108], [46, -108], [54, -72]]}
          - {type: Shape, fill: '#f4e8cc', points: [[-48, -78], [-41, -114], [0, -109], [0, -74]]}
          - {type: Shape, fill: '#dccca8', points: [[48, -78], [41, -114], [0, -109], [0, -74]]}
      - {type: Thing, id: cat, position: [690, 297], size: [72, 36], stand: [620, 410], children: [type: Cat]}
      - type: Floor
        id: boards
        rows:
          - '########################'
          - '########################'
          - '#.........####....####.#'
          - '#####.....####.........#'
          - '#####..................#'
          - '#####..................#'
          - '#......................#'
