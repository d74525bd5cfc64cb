# The people and the items, out of shapes. People stand on their pivot.
prefabs:
  Shape:
    type: canvas
    vars: {points as list of vec2: [], fill as color: white}
    draw: draw_polygon(points, fill)

  Glow: {type: circle, blend: add, touchable: false, filters: [{type: blur, radius: 16, space: external}]}

  Limb:
    type: quad
    size: [9, 26]
    origin: [0.5, 0]
    corner_radius: 4

  Wren:
    touchable: false
    vars: {stride: 0}
    children:
      - {type: circle, size: [46, 10], color: '#00000050'}
      - {type: Limb, position: [-5, -26], color: '#c8463c', bind: {rotation: 0.6 * sin(stride)}}
      - {type: Limb, position: [5, -26], color: '#e2574c', bind: {rotation: -0.6 * sin(stride)}}
      - {type: Shape, fill: '#ffc93c', points: [[-10, -62], [10, -62], [20, -20], [-20, -20]]}
      - {type: circle, position: [0, -73], radius: 17, color: '#ffc93c'}
      - {type: circle, position: [5, -72], radius: 11, color: '#f3c6a0'}
      - {type: circle, position: [10, -74], radius: 2, color: '#22203a'}
      - {type: Limb, y: -56, color: '#e0a41f', bind: {rotation: 0.7 * sin(stride)}}

  Osk:
    children:
      - {type: quad, position: [-52, -32], size: [104, 8], corner_radius: 3, color: '#7a563e'}
      - {type: quad, position: [-44, -24], size: [8, 24], color: '#573c2e'}
      - {type: quad, position: [36, -24], size: [8, 24], color: '#573c2e'}
      - {type: quad, position: [-20, -34], size: [15, 36], corner_radius: 5, color: '#1c2238'}
      - {type: quad, position: [1, -34], size: [15, 36], corner_radius: 5, color: '#1c2238'}
      - {type: quad, position: [-26, -82], size: [50, 54], corner_radius: 18, color: '#4474a8', color_to: '#2f5482'}
      - {type: circle, position: [-2, -80], size: [32, 34], color: '#e8ecf2'}
      - {type: circle, position: [-3, -94], size: [27, 20], color: '#e8ad8c'}
      - {type: circle, position: [-10, -96], radius: 2, color: '#22203a'}
      - {type: circle, position: [1, -96], radius: 2, color: '#22203a'}
      - {type: quad, position: [-17, -114], size: [30, 13], corner_radius: 5, color: '#e8ecf2'}
      - {type: quad, position: [-23, -104], size: [36, 4], corner_radius: 2, color: '#1c2238'}
      - {type: Shape, fill: '#573c2e', points: [[-8, -84], [-28, -77], [-35, -77], [-35, -88], [-28, -88], [-28, -81]]}
      - type: particles
        position: [-32, -90]
        rate: 3
        lifetime: 2.5
        speed: [12, 20]
        direction: -100deg
        spread: 25deg
        start_size: 4
        end_size: 16
        start_alpha: 0.35
        end_alpha: 0

  Gull:
    children:
      - {type: quad, position: [-2, -10], size: [3, 10], color: '#f2a33c'}
      - {type: circle, position: [-2, -20], size: [40, 24], color: '#f2f4f8'}
      - {type: Shape, fill: '#8c98b4', points: [[8, -26], [-10, -29], [-34, -24], [-6, -13]]}
      - {type: circle, position: [13, -35], radius: 10, color: '#f2f4f8'}
      - {type: Shape, fill: '#f2a33c', points: [[21, -38], [35, -33], [21, -31]]}
      - {type: circle, position: [16, -37], radius: 1.8, color: '#22203a'}

  Cat:
    bind: {scale_y: 1 + 0.04 * sin(time * 2)}
    children:
      - {type: circle, position: [4, -15], size: [58, 32], color: '#d98845'}
      - {type: quad, position: [-12, -7], size: [46, 9], corner_radius: 4, color: '#b56a32'}
      - {type: Shape, fill: '#eba05c', points: [[-34, -14], [-33, -34], [-23, -24], [-12, -34], [-10, -14]]}
      - {type: circle, position: [-22, -14], size: [28, 24], color: '#eba05c'}
      - {type: quad, position: [-31, -15], size: [6, 2], color: '#573c2e'}
      - {type: quad, position: [-19, -15], size: [6, 2], color: '#573c2e'}

  Net:
    children:
      - {type: quad, position: [-4, 4], size: [5, 34], origin: [0.5, 0], rotation: 45deg, color: '#c59a63'}
      - {type: circle, position: [8, -8], radius: 18, color: '#d9f2ea30', stroke: 3, stroke_color: '#d9f2ea'}
      - {type: text, position: [8, -8], origin: 0.5, text: '#', font_size: 34, color: '#d9f2eaa0'}

  Fish:
    children:
      - {type: Shape, fill: '#6fb0cc', points: [[-10, 0], [-26, -11], [-26, 11]]}
      - {type: circle, x: 5, size: [40, 18], color: '#b5e0ee'}
      - {type: circle, position: [16, -2], radius: 2, color: '#22203a'}

  Key:
    children:
      - {type: circle, x: -14, radius: 10, color: transparent, stroke: 4, stroke_color: '#f5cb5c'}
      - {type: Shape, fill: '#f5cb5c', points: [[-6, -2], [24, -2], [24, 11], [13, 11], [13, 3], [-6, 3]]}

  Oil:
    children:
      - {type: circle, position: [-14, 2], radius: 10, color: transparent, stroke: 3, stroke_color: '#c9d2dc'}
      - {type: Shape, fill: '#c9d2dc', points: [[8, 4], [26, -18], [28, -16], [12, 14]]}
      - {type: Shape, fill: '#d9534a', points: [[-5, -16], [5, -16], [13, -4], [15, 20], [-15, 20], [-13, -4]]}

  Match:
    rotation: 30deg
    children:
      - {type: quad, size: [5, 44], origin: 0.5, color: '#ecd3a2'}
      - {type: circle, y: -21, size: [10, 14], color: '#e2574c'}
