# From the Eye, a unit at z = 0 is a pixel, and the origin is at the centre. A Card faces it.
window: {size: [64, 64]}
prefabs:
  Eye: {type: camera3d, z: 32, fov: 90deg}
  Card: {type: mesh, geometry: plane, rotation_x: 90deg, size: [16, 0, 16]}
  Flat: {type: Card, unlit: true}
