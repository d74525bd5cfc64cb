# ticks: 600
# out: 0
# out: 245
# out: 4165
phame: 1
include: [_floor.yaml]
stage: [{type: Ball, id: ball}, {clock: real, script: run()}]
functions:
  run():
    - paused = true
    - wait: 0.5
    - print: ${ball.y}
    - paused = false
    - time_scale = 0.25
    - wait: 1
    - print: ${round(ball.velocity_y)}
    - time_scale = 8
    - wait: 0.5
    - print: ${round(ball.velocity_y)}
