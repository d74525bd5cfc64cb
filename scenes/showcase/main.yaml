# An island shrine at sunset. The arrow keys fly round it.
phame: 1
include: [pictures.yaml, shrine.yaml]
window: {title: Showcase, size: [1280, 720]}
vars: {heading: 0.02, altitude: 4.2}

stage:
  - type: scene3d
    id: view
    skybox: sky
    shadows: true
    shadow_distance: 40
    ambient: '#82769e'
    light_color: ${rgb(1.25, 0.86, 0.55)}
    light_direction: [0.72, -0.38, 0.58]
    fog_color: '#e9a48e'
    fog_near: 22
    fog_far: 95
    children:
      - type: camera3d
        id: eye
        fov: 46deg
        script:
          each_tick:
            - heading += (0.06 + axis('left', 'right')) * dt
            - altitude = clamp(altitude + 6 * axis('down', 'up') * dt, 1.5, 14)
            - position = vec3(17 * sin(heading), altitude, 17 * cos(heading))
            - face([0, 2.9, 0])
      - {type: mesh, geometry: plane, size: [220, 0, 220], segments: 90, shininess: 300, glsl: water.glsl, casts_shadow: false}
      - {type: Island}
      - {type: Island, position: [-36, -1, -34], scale: [1.7, 3.5, 1.5], rotation_y: 2, casts_shadow: false}
      - {type: Island, position: [14, -1, -52], scale: [2.6, 4.5, 1.6], rotation_y: 4, casts_shadow: false}
      - {type: Island, position: [52, -1, 14], scale: [1.8, 5, 2.4], rotation_y: 1, casts_shadow: false}
      - {type: Island, position: [-30, -1, 46], scale: [2.2, 4, 1.6], rotation_y: 3, casts_shadow: false}
      - {type: Shrine, y: 1.2}
      - {type: Brazier, position: [-2.6, 1, 4.3]}
      - {type: Brazier, position: [2.6, 1, 4.3]}
      - {type: Pine, position: [-5.2, 0.7, 0.4], scale: 1.15}
      - {type: Pine, position: [-4.3, 0.8, -2.6], scale: 1.4}
      - {type: Pine, position: [-5.3, 0.4, 2.6], scale: 0.75}
      - {type: Pine, position: [4.7, 0.8, -2.2], scale: 1.25}
      - {type: Pine, position: [5.6, 0.5, 0.2], scale: 0.85}
      - {type: Pine, position: [1.5, 0.7, -5.2]}
      - type: point_light
        color: '#5ff0ff'
        intensity: 2.2
        range: 6
        bind:
          position: vec3(4 * sin(0.8 * time), 3 + 0.6 * sin(1.7 * time), 4 * cos(0.8 * time))
        children:
          - {type: mesh, geometry: sphere, size: 0.2, unlit: true, casts_shadow: false}
          - {type: mesh, geometry: sphere, size: 1.3, color: '#30d8ff', additive: true, glsl: halo.glsl}

  - type: quad
    position: [1008, 28]
    size: [244, 92]
    corner_radius: 14
    color: '#120f2ec8'
    children:
      - type: group
        position: [20, 10]
        filters: [{type: bloom, radius: 7, strength: 1.1, threshold: 0.3}]
        children:
          - {type: text, text: PHAME, font_size: 32, color: '#ffc37a'}
          - {type: quad, y: 43, size: [204, 4], corner_radius: 2, color: '#ffffff30'}
          - type: quad
            y: 43
            height: 4
            corner_radius: 2
            color: '#5ff0ff'
            bind:
              width: 204 * (heading / (2 * pi) % 1)
          - type: text
            y: 55
            font_size: 14
            color: '#9fdcf0'
            text: Heading ${floor(heading * 180 / pi) % 360:03}°      ← → ↑ ↓
