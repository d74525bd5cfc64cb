# A real-clock node, and what is spawned into it, moves and tweens while paused.
# ticks: 200
# out: 30.0 10 30.0 0
phame: 1
prefabs:
  Dot: {velocity_x: 60}
stage:
  - id: menu
    clock: real
    velocity_x: 60
    script:
      - paused = true
      - {spawn: Dot, into: menu, as: inside}
      - {spawn: Dot, as: outside}
      - {tween: {y: 10}, in: 0.5}
      - print: ${x:.1f} ${y} ${inside.x:.1f} ${outside.x}
