# ticks: 100
# out: true false 1
# out: 0.5 false
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
vars: {voices as list of voice: [], nobody as voice: none}
script:
  - {play: beep, as: one}
  - {play: beep, volume: 0.5, as: other}
  - voices = [one, other]
  - print: ${voices[0] == one and nobody == none} ${one == other} ${voices.index_of(other)}
  - repeat: 60 # enough ended voices for several sweeps
    do: [{repeat: 200, do: {play: beep, volume: 2}}, {wait: 0}]
  - print: ${voices[1].volume} ${voices[1].playing}
