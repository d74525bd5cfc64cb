# A tumbling cube with a ring of small ones. The arrow keys turn it, and space makes it jump.
phame: 1
window: {title: Cube, size: [960, 600], background: '#1a1d38'}

prefabs:
  Moon:
    type: mesh
    size: 0.22
    specular: 0.4
    vars: {angle: 0}
    color: ${hsv(angle / (2 * pi), 0.6, 1)}
    bind:
      position: vec3(2.1 * cos(angle), 0.25 * sin(3 * angle + 2 * time), 2.1 * sin(angle))
      rotation: vec3(time + angle, -angle, 0)

stage:
  # What is drawn here is the picture on each face.
  - type: render_texture
    id: tile
    size: 256
    resolution: 2
    children:
      - {type: quad, size: 256, color: '#fff6ea'}
      - {type: quad, position: 12, size: 232, corner_radius: 30, color: '#ff9a4d', color_to: '#f0397c'}
      - {type: text, text: P, font_size: 170, position: 128, origin: 0.5, color: '#fff6ea'}

  - type: scene3d
    shadows: true
    ambient: '#6c6890'
    light_color: '#c4b49c'
    light_direction: [-0.55, -1, -0.5]
    fog_color: '#1a1d38'
    fog_near: 7
    fog_far: 15
    children:
      - {type: camera3d, position: [0, 3.4, 6.6], fov: 42deg, script: "face([0, 1.15, 0])"}
      - {type: mesh, geometry: plane, size: [40, 0, 40], color: '#4a4f96', casts_shadow: false}
      - {type: point_light, position: [-2.5, 1, 1.5], color: '#30c8ff', intensity: 1.6, range: 6}
      - {type: point_light, position: [2.5, 1, 1], color: '#ff4f8b', intensity: 1.6, range: 6}
      - type: mesh
        y: 1.5
        size: 1.5
        rotation: [0.35, 0.6, 0]
        texture: tile
        specular: 0.35
        on:
          key_down:
            if: event.key == 'space'
            then:
              - {tween: {y: 2.5}, in: 0.3, ease: out_quad}
              - {tween: {y: 1.5}, in: 0.7, ease: out_bounce}
        script:
          each_tick:
            - rotation_y += (0.6 + 3 * axis('left', 'right')) * dt
            - rotation_x += (0.25 + 3 * axis('up', 'down')) * dt
      - type: node3d
        y: 1.3
        rotation_z: 12deg
        children:
          - type: node3d
            bind: {rotation_y: -time / 3}
            script:
              repeat: 24
              as: i
              do:
                spawn: Moon
                into: self
                with:
                  angle: 2 * pi * i / 24

  - {type: text, text: Arrows turn it. Space makes it jump., position: [480, 566], origin: 0.5, color: '#b9bde8'}
