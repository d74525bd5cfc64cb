# A wrong frame or animation is found before the game runs, with the nearest name.
# ticks: 5
# status: 2
# kind: 23 bad-value
# error: 23 'blocks' 'idel' 'idle'
# kind: 24 bad-value
# error: 24 frames are 0 to 4
# kind: 25 bad-value
# error: 25 'sparrow' 'flag'
# kind: 26 bad-value
# error: 26 6x6
# kind: 27 bad-value
# error: 27 font texture
# kind: 28 bad-value
# error: 28 'swing'
# kind: 30 bad-value
# error: 30 'back'
# kind: 31 bad-value
# error: 31 'flag'
phame: 1
include: [_art.yaml]
stage:
  - {type: image, texture: blocks, frame: idel}
  - {type: image, texture: blocks, frame: 5}
  - {type: image, texture: sparrow, frame: flag}
  - {type: image, texture: panel, slice: 4}
  - {type: image, texture: letters}
  - {id: clip, type: movie_clip, texture: timed, animation: swnig}
script:
  - clip.animation = 'bakc' if paused else 'swing'
  - clip.frame = 'falg'
