# ticks: 40
# out: complete
# out: wait
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
on: {complete: {print: the stage heard it}}
script:
  - go: [{wait: 0.5}, {print: wait}]
  - {play: beep, as: voice}
  - {await: complete, from: voice}
  - print: complete
