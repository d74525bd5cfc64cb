# ticks: 40
# out: 30
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
script:
  - time_scale = 0.1
  - {play: beep, as: voice}
  - {await: complete, from: voice}
  - print: ${tick}
