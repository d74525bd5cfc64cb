# status: 2
# kind: 34 bad-value
# error: 34 volume 16
# kind: 35 unknown-name
# kind: 36 kept-reference
# error: 36 voices
# kind: 37 unknown-type
# kind: 39 bad-value
# error: 39 'beep'?
# kind: 40 bad-value
# kind: 41 unknown-name
# error: 41 'music'?
# kind: 42 bad-value
# kind: 43 bad-value
# error: 43 pitch
# kind: 44 bad-value
# error: 44 pan
# kind: 45 type-mismatch
# kind: 47 unknown-member
# error: 47 'volume'?
# kind: 48 not-assignable
# error: 48 stop()
# kind: 49 unknown-member
# error: 49 stop
# kind: 50 type-mismatch
# kind: 51 unknown-name
# error: 51 bus
# kind: 52 unknown-name
# error: 52 buses.music
# kind: 53 side-effect
phame: 1
assets: {beep: {tone: 440, length: 0.5}}
buses:
  music: 80
  effects: red
kept: {theme as voice: none}
stage: [{type: voice}]
script:
  - play: beeb
  - play: none
  - {play: beep, bus: musik}
  - {play: beep, volume: -1}
  - {play: beep, pitch: 0}
  - {play: beep, pan: 2}
  - {play: beep, looping: 1}
  - {play: beep, as: voice}
  - voice.volum = 1
  - voice.playing = false
  - voice.remove()
  - {await: click, from: voice}
  - buses.voices = 1
  - let all = buses
  - until: chime()
functions:
  chime(): [{play: beep}, return true]
