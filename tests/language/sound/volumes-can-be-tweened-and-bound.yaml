# ticks: 30
# args: --print hum.volume --print hum.pan --print buses.music --print master_volume
# out: 0.25
# out: 0.5
# out: 0.4
# out: 0.75
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
buses: {music: 0.8}
vars: {hum as voice: none}
prefabs:
  Panner: {bind: {hum.pan: time}}
script:
  - {play: beep, volume: 0.5, looping: true, bus: music, as: music}
  - hum = music
  - spawn: Panner
  - {tween: {music.volume: 0, buses.music: 0, master_volume: 0.5}, in: 1}
