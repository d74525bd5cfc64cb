# ticks: 100
# out: 6 stopped true
# out: 6 again
# out: 36 completed true
# out: 36 again
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
script:
  - {play: beep, looping: true, as: hum}
  - go: [{wait: 0.1}, hum.stop(), hum.stop()]
  - {await: complete, from: hum, as: end}
  - print: ${tick} stopped ${end.target == none}
  - {await: complete, from: hum}
  - print: ${tick} again
  - {play: beep, as: once}
  - {await: complete, from: once, as: other}
  - print: ${tick} completed ${other.target != none}
  - {await: complete, from: once}
  - print: ${tick} again
