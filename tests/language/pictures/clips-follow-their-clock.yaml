# Pause and time_scale hold a clip, unless it is on the real clock.
# ticks: 30
# out: 0 2
# out: 1 0
phame: 1
include: [_art.yaml]
stage:
  - {id: game, type: movie_clip, texture: cells, animation: colors}
  - id: real
    type: movie_clip
    texture: cells
    animation: colors
    clock: real
    script:
      - paused = true
      - wait: 10 / 60
      - print: ${game.frame} ${frame}
      - paused = false
      - time_scale = 0.5
      - wait: 10 / 60
      - print: ${game.frame} ${frame}
