# At any rate, a frame starts on the very tick that its time comes.
# ticks: 3000
# out: 3000
phame: 1
include: [_art.yaml]
prefabs:
  Clip:
    type: movie_clip
    texture: blocks
    animation: run
    vars: {tenths: 0}
    fps: tenths / 10
    script:
      each_tick:
        expect: frame == tick * tenths // 600 % 3
stage:
  - {type: Clip, tenths: 1}
  - {type: Clip, tenths: 82}
  - {type: Clip, tenths: 246}
  - {type: Clip, tenths: 600}
  - {type: Clip, tenths: 2500}
script:
  - wait: 50
  - print: ${tick}
