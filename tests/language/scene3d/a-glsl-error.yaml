# ticks: 0
# args: --render
# status: 2
# kind: 13 bad-glsl
phame: 1
stage:
  - type: scene3d
    children:
      - type: mesh
        glsl: |
          vec4 shade() { return vec4(1); }
          vec3 displace(vec3 pos, vec3 normal, vec2 uv) {
            return pos + nromal;
          }
