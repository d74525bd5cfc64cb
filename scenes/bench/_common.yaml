# What the workloads share. Each is defined in tests/peers/WORKLOADS.md.
window: {size: [1280, 720], vsync: false, pixel_art: true}
prefabs:
  Sprite: {type: image, texture: sprite.png, origin: 0.5}
