# ticks: 10
# out: 1 true
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
script:
  - {play: beep, as: longer}
  - {play: beep, pitch: 2, as: shorter}
  - {repeat: 255, do: {play: beep, looping: true}}
  - {await: complete, from: shorter}
  - print: ${tick} ${longer.playing}
