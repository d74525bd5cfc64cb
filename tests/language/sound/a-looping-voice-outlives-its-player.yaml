# ticks: 600
# args: --print hum.playing
# out: true
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
vars: {hum as voice: none}
stage:
  - script:
      - {play: beep, looping: true, as: started}
      - hum = started
      - remove()
