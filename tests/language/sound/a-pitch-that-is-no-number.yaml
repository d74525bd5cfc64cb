# ticks: 5
# status: 1
# kind: 8 not-finite
# error: 8 pitch
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
vars: {speed: 0}
script: {play: beep, pitch: speed / speed}
