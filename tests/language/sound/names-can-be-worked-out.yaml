# ticks: 5
# status: 1
# out: true
# kind: 16 bad-operand
# error: 16 'musik' 'music'?
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
buses: {music: 1}
vars: {effect as sound: beep, ending: 'c'}
script:
  - play: ${effect}
    bus: musi${ending}
    as: voice
  - print: ${voice.playing}
  - ending = 'k'
  - play: bee${'p'}
    bus: musi${ending}
