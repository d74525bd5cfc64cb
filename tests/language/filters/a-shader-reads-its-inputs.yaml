# uv runs from the top left of the space. Each pass reads the last, and can still read the original.
# ticks: 6
# pixel: 0 0 040400
# pixel: 31 15 fb7c00
# pixel: 15 31 7cfb00
# pixel: 40 8 603040
# pixel: 8 40 00ff00
# pixel: 9 40 ff0000
# pixel: 40 40 808080
# args: --render
phame: 1
window: {size: [64, 64]}
stage:
  - type: quad
    size: 32
    filters:
      - type: shader
        glsl: 'vec4 filterPixel(vec2 uv) { return vec4(uv, 0, 1); }'
  - type: quad
    x: 32
    size: 32
    color: '#000040'
    filters:
      - type: shader
        passes: 3
        glsl: |
          vec4 filterPixel(vec2 uv) {
            vec2 last = texture(uTexture, uv).rg;
            return vec4(last + vec2(32, 16 * uPass) / 255.0, texture(uOriginal, uv).ba);
          }
  - type: quad
    y: 32
    size: 32
    color: red
    children: [{type: quad, size: [8, 32], color: lime}]
    filters:
      - type: shader
        glsl: 'vec4 filterPixel(vec2 uv) { return texture(uTexture, uv - vec2(uTexelSize.x, 0)); }'
  - type: quad
    position: 32
    size: 32
    filters:
      - type: shader
        glsl: 'vec4 filterPixel(vec2 uv) { return vec4(vec3(uTime * 5.0), 1); }'
