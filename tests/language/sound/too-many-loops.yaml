# ticks: 5
# status: 1
# kind: 9 run-limit
# error: 9 256 looping
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
script:
  - {repeat: 256, do: {play: beep, looping: true}}
  - play: beep
