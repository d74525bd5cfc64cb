# No value breaks the picture of the one sound card.
# ticks: 0
# pixel: 32 32 00ff00
phame: 1
include: _stage.yaml
script: [eye.near = -1, eye.far = 1e300, view.shadow_distance = 1e300]
stage:
  - type: scene3d
    shadows: true
    light_direction: 0
    id: view
    children:
      - {type: Eye, id: eye}
      - {type: Flat, color: lime, z: 20}
      - {type: mesh, scale: 0}
      - {type: mesh, x: 1e300, scale: 1e200, alpha: 0.5}
      - {type: mesh, size: [-3, 0, 1e-300], rotation: 1e300, shininess: -1, specular: 1e300}
      - {type: point_light, range: -1}
      - {type: point_light, range: 1e300, intensity: 1e300}
  - {type: scene3d, size: [0, 64], children: [{type: mesh}]}
  - {type: scene3d, size: 1e300, children: [{type: Eye, scale: 0}]}
