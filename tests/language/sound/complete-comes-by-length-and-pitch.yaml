# ticks: 200
# out: 0 voice 1 1 0 true
# out: 30 false
# out: 45
# out: 105
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
script:
  - {play: beep, as: plain}
  - print: ${tick} ${plain} ${plain.volume} ${plain.pitch} ${plain.pan} ${plain.playing}
  - {await: complete, from: plain}
  - print: ${tick} ${plain.playing}
  - {play: beep, pitch: 2, as: high}
  - {await: complete, from: high}
  - print: ${tick}
  - {play: beep, as: slowed}
  - slowed.pitch = 0.5
  - {until: not slowed.playing}
  - print: ${tick}
