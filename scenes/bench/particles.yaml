# One emitter sends out a sixtieth of its particles each tick.
phame: 1
include: _common.yaml
vars: {n: 1200}
functions:
  check(): return fountain.alive
stage:
  - type: particles
    id: fountain
    texture: sprite.png
    position: [640, 360]
    capacity: n
    lifetime: 59.5 / 60
    speed: [50, 300]
    gravity: [0, 100]
    end_size: 4
    end_color: ${rgb(1, 0.5, 0)}
    end_alpha: 0
    script:
      loop:
        - wait: 0
        - burst(n // 60)
