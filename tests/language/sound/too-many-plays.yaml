# ticks: 5
# status: 1
# kind: 9 run-limit
# error: 9 100000 played
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
script:
  - {repeat: 100000, do: [{play: beep, as: voice}, voice.stop()]}
  - play: beep
