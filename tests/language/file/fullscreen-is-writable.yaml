# fullscreen starts as the window says, and can be assigned.
# ticks: 200
# out: true
# out: false
phame: 1
window: {fullscreen: true}
script:
  - print: ${fullscreen}
  - fullscreen = false
  - print: ${fullscreen}
