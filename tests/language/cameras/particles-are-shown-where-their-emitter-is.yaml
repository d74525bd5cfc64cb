# The shown node is drawn without its parent's place, and so are its particles.
# ticks: 2
# pixel: 20 20 ff0000
phame: 1
window: {size: 100}
stage:
  - x: 500
    children:
      - id: world
        children: [{type: particles, position: 20, speed: 0, color: red, script: burst(1)}]
  - {type: camera, shows: world}
