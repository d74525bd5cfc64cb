# displace() works in units, after size, and may bring a mesh into sight. Its shadow moves with it, and shade() may
# use what only fragments have.
# ticks: 0
# pixel: 40 32 ff0000
# pixel: 35 32 ffffff
# pixel: 12 12 00ff00
# pixel: 48 32 000000
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    shadows: true
    ambient: black
    light_color: ${rgb(2, 2, 2)}
    light_direction: [1, 0, -1]
    children:
      - {type: Eye}
      - {type: Card, size: 64}
      - type: Card
        size: 6
        color: red
        glsl: |
          vec3 displace(vec3 pos, vec3 normal, vec2 uv) { return pos + vec3(8, 0, 0) + normal * 8.0; }
      - type: Flat
        x: -500
        glsl: |
          vec3 displace(vec3 pos, vec3 normal, vec2 uv) { return pos + vec3(480, 0.1, -20); }
          uniform sampler2D unset;
          vec4 shade() {
            if (!gl_FrontFacing || gl_FragCoord.x < fwidth(vUv.x)) discard;
            return vec4(0, 1, 0, 1) + texture(unset, vUv, 1.0);
          }
