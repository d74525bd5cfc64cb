# shade() gives straight RGBA, and reads uTime, the uniforms as they are tweened, and the lights of the scene.
# ticks: 30
# pixel: 12 12 ff8000
# pixel: 52 12 800000
# pixel: 12 52 808080
# pixel: 52 52 0000ff
# pixel: 32 32 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    ambient: black
    light_color: white
    light_direction: [0, 0, -1]
    children:
      - {type: Eye}
      - type: Card
        position: [-20, 20, 0]
        uniforms: {level: 0}
        glsl: vec4 shade() { return vec4(level, uTime, 0, 1); }
        script: {tween: {uniforms.level: 1}, in: 0.25}
      - type: Card
        position: [20, 20, 0]
        glsl: vec4 shade() { return vec4(1, 0, 0, 0.5); }
      - type: Card
        position: [-20, -20, 0]
        glsl: vec4 shade() { return vec4(sceneLight(vec3(0.866, 0, 0.5)), 1); }
      - type: Card
        position: [20, -20, 0]
        glsl: vec4 shade() { return vec4(flatNormal(), 1); }
      - type: Card
        glsl: vec4 shade() { return vec4(sceneSpecular(vNormal), 1); }
