# Tiled, sliced, on a canvas, as a mask, as a uniform, and assigned. Its resolution changes none of them.
# ticks: 1
# pixel: 4 4 ff0000
# pixel: 12 4 000000
# pixel: 20 4 ff0000
# pixel: 4 20 ff0000
# pixel: 12 20 000000
# pixel: 24 20 ffffff
# pixel: 40 20 000000
# pixel: 4 36 ff0000
# pixel: 12 36 000000
# pixel: 20 36 ff0000
# pixel: 28 36 000000
# pixel: 12 52 ff0000
# pixel: 28 52 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: render_texture, id: half, size: 16, resolution: 2, children: [{type: quad, size: [8, 16], color: red}]}
  - {type: tiled_image, texture: half, size: [32, 16]}
  - type: canvas
    draw: draw_image(half, [0, 16])
  - {type: quad, position: 16, size: [32, 16], filters: [{type: mask, texture: half}]}
  - type: quad
    y: 32
    size: 16
    filters:
      - type: shader
        uniforms: {picture: half}
        glsl: 'uniform sampler2D picture; vec4 filterPixel(vec2 uv) { return texture(picture, uv); }'
  - {type: image, id: later, position: [16, 32]}
  - {type: image, texture: half, y: 48, size: [32, 16], slice: [4, 0, 4, 0]}
script: later.texture = half
