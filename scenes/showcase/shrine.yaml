functions:
  # Two rings of `sides` corners, 1 apart. No triangles share a corner, so each is shaded flat.
  drum(sides, bottom, top):
    - "let points as list of vec3 = []"
    - repeat: sides
      as: i
      do:
        - let a = vec3(sin(2 * pi * i / sides), 0, cos(2 * pi * i / sides))
        - let b = vec3(sin(2 * pi * (i + 1) / sides), 0, cos(2 * pi * (i + 1) / sides))
        - let lift = vec3(0, 1, 0)
        - points.extend([a * bottom, b * bottom, b * top + lift, a * bottom, b * top + lift, a * top + lift])
        - points.extend([a * top + lift, b * top + lift, lift, b * bottom, a * bottom, vec3(0, 0, 0)])
    - return points

vars:
  cone as geometry:
    positions: drum(7, 1, 0)
  slab as geometry:
    positions: drum(12, 1, 1)
  bowl as geometry:
    positions: drum(8, 0.4, 1)

prefabs:
  Island: {type: mesh, geometry: plane, size: [22, 0, 22], segments: 30, glsl: island.glsl}
  Stone: {type: mesh, geometry: '${slab}', color: '#e8dcc8'}
  Bough: {type: mesh, geometry: '${cone}', color: '#3f8f5c'}

  Pine:
    type: node3d
    rotation_y: random(0, 6)
    children:
      - {type: Stone, size: [0.25, 1.2, 0.25], y: 0.3, color: '#6b4630'}
      - {type: Bough, size: [1.8, 1.4, 1.8], y: 1.3}
      - {type: Bough, size: [1.4, 1.2, 1.4], y: 1.95, color: '#4aa062'}
      - {type: Bough, size: [0.95, 1.1, 0.95], y: 2.6, color: '#5cb26a'}

  Pillar:
    type: node3d
    children:
      - {type: mesh, size: [0.7, 0.2, 0.7], position: [0, 0.6, 2.4], color: '#e8dcc8'}
      - {type: Stone, size: [0.46, 3, 0.46], position: [0, 2.1, 2.4]}
      - {type: mesh, size: [0.7, 0.2, 0.7], position: [0, 3.65, 2.4], color: '#e8dcc8'}

  Shrine:
    type: node3d
    children:
      - {type: Stone, size: [7, 0.5, 7], color: '#c9bba8'}
      - {type: Stone, size: [6.1, 0.25, 6.1], y: 0.375}
      - {type: Stone, size: [5.9, 0.3, 5.9], y: 3.9}
      - {type: mesh, geometry: sphere, size: [4.7, 3, 4.7], y: 4.05, color: '#3aa6a0', specular: 0.7, glsl: dome.glsl}
      - {type: Bough, size: [0.3, 1, 0.3], y: 5.95, color: gold, specular: 1}
      - type: mesh
        size: 1.3
        texture: runes
        unlit: true
        bind:
          y: 2.1 + 0.12 * sin(1.3 * time)
          rotation: vec3(0.2, time / 2, 0.1)
      - {type: point_light, y: 2.1, color: '#8a7bff', intensity: 1.2, range: 5}
    script:
      repeat: 6
      as: i
      do:
        spawn: Pillar
        into: self
        with:
          rotation_y: (i + 0.5) * 60deg

  Brazier:
    type: node3d
    children:
      - {type: Stone, size: [0.3, 1.2, 0.3], y: 0.3}
      - {type: mesh, geometry: '${bowl}', size: [0.9, 0.35, 0.9], y: 1, color: '#5a4640'}
      - type: point_light
        y: 1.7
        color: '#ff8a30'
        range: 5
        bind:
          intensity: 2 + 0.3 * sin(11 * time + root.x) + 0.2 * sin(17 * time)
      # The flame is a picture that turns to the camera.
      - type: mesh
        geometry: plane
        size: [1.5, 0, 3]
        y: 2.25
        rotation_x: 90deg
        texture: fire
        unlit: true
        casts_shadow: false
        bind: {rotation_y: eye.rotation_y}
