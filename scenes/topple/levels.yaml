# Each level is a prefab. The ground is at y = 0, and up is negative.
records:
  Level:
    name: ''
    hint: ''
    build as prefab of Site: none
    shots as list of prefab of Shot: []

vars:
  levels as list of Level:
    - name: The Lookout
      hint: Drag back and let go, or aim with the arrows and shoot with Space. R starts again.
      build: Lookout
      shots: [Turnip, Turnip, Turnip]
    - name: The Glasshouse
      hint: Click or press Space while a pea flies, and there are three.
      build: Glasshouse
      shots: [Pea, Pea, Turnip, Pea]
    - name: The Crossing
      hint: Click while a pumpkin flies, and it drops like a stone.
      build: Crossing
      shots: [Pumpkin, Pumpkin, Turnip, Pumpkin]
    - name: The Mill
      hint: Mind the sails. That stone would swing a long way.
      build: Mill
      shots: [Turnip, Pumpkin, Pea, Turnip]
    - name: The Keep
      hint: A pepper goes off when you click, or soon after it lands. So do kegs.
      build: Keep
      shots: [Pepper, Pumpkin, Pepper, Turnip]

prefabs:
  Site: {}

  Lookout:
    type: Site
    children:
      - {type: Wood, position: [720, 0], size: [16, 90]}
      - {type: Wood, position: [820, 0], size: [16, 90]}
      - {type: Grump, position: [770, 0]}
      - {type: Wood, position: [770, -90], size: [140, 16]}
      - {type: Wood, position: [734, -106], size: [14, 76]}
      - {type: Wood, position: [806, -106], size: [14, 76]}
      - {type: Grump, position: [770, -106]}
      - {type: Wood, position: [770, -182], size: [104, 14]}
      - {type: Roof, position: [770, -196]}
      - {type: Wood, position: [900, 0], size: 36}
      - {type: Wood, position: [900, -36], size: 30}

  Glasshouse:
    type: Site
    children:
      - {type: Crag, position: [820, 0], size: [380, 40]}
      - {type: Glass, position: [670, -40], size: [14, 80]}
      - {type: Glass, position: [770, -40], size: [14, 80]}
      - {type: Glass, position: [870, -40], size: [14, 80]}
      - {type: Glass, position: [970, -40], size: [14, 80]}
      - {type: Grump, position: [720, -40]}
      - {type: Grump, position: [920, -40]}
      - {type: Stone, position: [820, -40], size: 34}
      - {type: Glass, position: [714, -120], size: [110, 14]}
      - {type: Wood, position: [820, -120], size: [100, 14]}
      - {type: Glass, position: [926, -120], size: [110, 14]}
      - {type: Glass, position: [780, -134], size: [14, 72]}
      - {type: Glass, position: [860, -134], size: [14, 72]}
      - {type: Grump, position: [820, -134]}
      - {type: Glass, position: [820, -206], size: [108, 14]}
      - {type: Roof, position: [820, -220]}
      - {type: Glass, position: [690, -134], size: 28}
      - {type: Glass, position: [950, -134], size: 28}

  Crossing:
    type: Site
    children:
      - {type: Crag, position: [620, 0], size: [80, 190]}
      - {type: Crag, id: far_side, position: [1025, 0], size: [250, 190]}
      - {type: Board, id: board_1, position: [660, -190]}
      - {type: Board, id: board_2, position: [700, -190], after: board_1}
      - {type: Board, id: board_3, position: [740, -190], after: board_2}
      - {type: Board, id: board_4, position: [780, -190], after: board_3}
      - {type: Board, id: board_5, position: [820, -190], after: board_4}
      - {type: Board, position: [860, -190], after: board_5, children: [{type: hinge, position: [40, 5], to: far_side}]}
      - {type: Grump, position: [780, -190]}
      - {type: Grump, position: [710, 0]}
      - {type: Keg, position: [780, 0]}
      - {type: Grump, position: [850, 0]}
      - {type: Wood, position: [940, -190], size: [20, 70]}
      - {type: Wood, position: [1030, -190], size: [16, 70]}
      - {type: Grump, position: [986, -190]}
      - {type: Wood, position: [985, -260], size: [124, 14]}
      - {type: Roof, position: [985, -274]}

  Mill:
    type: Site
    children:
      - {type: Millhouse, x: 540, scale: [0.8, 0.62]}
      - type: Sail
        id: sails
        position: [540, -128]
        children: [{type: hinge, motor_speed: 0.9}]
      - type: Sail
        position: [540, -128]
        rotation: 90deg
        children:
          - {type: hinge, to: sails, min_angle: 0, max_angle: 0}
          - {type: circle, radius: 11, color: '#ffc98a', stroke: 3, stroke_color: '#5a3030'}
      - {type: Bough, position: [1130, -405]}
      - type: Stone
        position: [760, -190]
        size: 54
        corner_radius: 27
        strength: 9000
        body: {shape: circle, density: 1.6, drag: 0.9, spin_drag: 2}
        children: [{type: Rope, y: -54, to_point: [760, 146]}]
      - {type: Glass, position: [850, 0], size: [16, 84]}
      - {type: Glass, position: [940, 0], size: [16, 84]}
      - {type: Grump, position: [895, 0]}
      - {type: Wood, position: [895, -84], size: [124, 16]}
      - {type: Wood, position: [856, -100], size: [14, 76]}
      - {type: Wood, position: [934, -100], size: [14, 76]}
      - {type: Stone, position: [895, -176], size: [112, 14]}
      - {type: Wood, position: [860, -190], size: [14, 70]}
      - {type: Wood, position: [930, -190], size: [14, 70]}
      - {type: Grump, position: [895, -190]}
      - {type: Roof, position: [895, -260]}
      - {type: Grump, position: [1030, 0]}

  Sail:
    type: quad
    size: [190, 14]
    origin: 0.5
    corner_radius: 4
    color: '#fff0d8'
    color_to: '#d9a98a'
    stroke: 2
    stroke_color: '#5a3030'
    body: {density: 5, bounce: 0.4}

  Keep:
    type: Site
    children:
      - {type: Crag, position: [840, 0], size: [470, 24]}
      - {type: Stone, position: [640, -24], size: [34, 60]}
      - {type: Stone, position: [640, -84], size: [34, 44]}
      - {type: Stone, position: [640, -128], size: 28}
      - {type: Stone, position: [720, -24], size: [22, 84]}
      - {type: Stone, position: [830, -24], size: [22, 84]}
      - {type: Stone, position: [940, -24], size: [22, 84]}
      - {type: Grump, position: [775, -24]}
      - {type: Keg, position: [885, -24]}
      - {type: Stone, position: [767, -108], size: [124, 16]}
      - {type: Stone, position: [893, -108], size: [124, 16]}
      - {type: Wood, position: [730, -124], size: [16, 76]}
      - {type: Wood, position: [830, -124], size: [20, 76]}
      - {type: Wood, position: [930, -124], size: [16, 76]}
      - {type: Stone, position: [780, -124], size: 40}
      - {type: Grump, position: [880, -124]}
      - {type: Wood, position: [772, -200], size: [114, 14]}
      - {type: Wood, position: [888, -200], size: [114, 14]}
      - {type: Glass, position: [792, -214], size: [14, 72]}
      - {type: Glass, position: [868, -214], size: [14, 72]}
      - type: Grump
        position: [830, -214]
        strength: 320
        worth: 1500
        children: [{type: Crown, y: -33}]
      - {type: Wood, position: [830, -286], size: [108, 14]}
      - {type: Roof, position: [830, -300]}
      - {type: Stone, position: [732, -214], size: 26}
      - {type: Stone, position: [928, -214], size: 26}
      - {type: Stone, position: [1040, -24], size: [34, 90]}
      - {type: Grump, position: [1040, -114]}
