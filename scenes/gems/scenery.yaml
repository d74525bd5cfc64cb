# What is mostly there to be looked at.
prefabs:
  Sky:
    children:
      - {type: quad, size: [1280, 300], color: '#7d9cf0', color_to: '#ffd9c8', dither: true}
      - {type: quad, y: 300, size: [1280, 420], color: '#ffd9c8', color_to: '#c79ae0', dither: true}

  Tree:
    type: Obstacle
    model: art/tree.glb
    animation: sway
    animation_time: random(0, 4)
    rotation_y: random(0, 360deg)
    girth: 0.6
    touchable: false
    vars: {leaves as color: '#ff9ec4'}
    script: (find('crown') as model_part).color = leaves

  Grove:
    type: node3d
    children:
      - {type: Tree, position: [-7.5, 0.9, -6], scale: 1.35}
      - {type: Tree, position: [-8.6, 0.3, -1.6], leaves: '#ffb7d2'}
      - {type: Tree, position: [-7.2, 0.1, 5], leaves: '#ffc65c', scale: 0.85}
      - {type: Tree, position: [4.2, 0.2, -8], leaves: '#5fd0a0', scale: 1.2}
      - {type: Tree, position: [6.8, 0.4, -6.6], leaves: '#ffc65c', scale: 0.9}
      - {type: Tree, position: [8.8, 0.1, 0.8], scale: 1.05}

  Cloud:
    type: model
    model: art/cloud.glb
    emissive: '#44303c'
    casts_shadow: false

  Clouds:
    type: node3d
    touchable: false
    script:
      - repeat: 44
        as: number
        do:
          - let at = polar(number * 137.5deg, 17 + number * 1.3)
          - spawn: Cloud
            into: self
            with:
              position: vec3(at.x, random(-11, -6), at.y)
              scale: random(1.2, 2) + number / 25
              rotation_y: random(0, 360deg)
      - each_tick: rotation_y += 0.01 * dt
