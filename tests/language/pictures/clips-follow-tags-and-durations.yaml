# A tag's direction and its frames' durations hold, unless fps is given.
# ticks: 32
# out: quick ends at 5
# out: back turns at 12
# out: back ends at 18
# out: swing ends at 27
# pixel: 1 1 00ff00
# pixel: 11 1 00ff00
# pixel: 21 1 ff0000
phame: 1
include: [_art.yaml]
prefabs:
  Clip:
    type: movie_clip
    texture: timed
    on:
      complete:
        print: ${name} ends at ${tick}
stage:
  - {type: Clip, id: swing, animation: swing}
  - {type: Clip, id: back, animation: back, looping: false, x: 10}
  - {type: Clip, id: quick, animation: swing, looping: false, fps: 60, x: 20}
script:
  - until: back.frame == 1
  - print: back turns at ${tick}
