# A new animation rewinds and the same one does not; playing, frame and fps take effect from where it is.
# ticks: 200
# out: same 1
# out: new 0
# out: held 0
# out: end 3 false at 47
# out: again 0 true
# out: next true
# out: jumped 2
# out: slower 2
# out: then 3
# out: skin 2 run
phame: 1
include: [_art.yaml]
stage:
  - {id: clip, type: movie_clip, texture: cells, animation: odds, looping: false}
  - {id: hero, type: movie_clip, texture: blocks, animation: run, frame: run_10, playing: false}
script:
  - wait: 7 / 60
  - clip.animation = 'odds'
  - print: same ${clip.frame}
  - clip.animation = 'colors'
  - print: new ${clip.frame}
  - clip.playing = false
  - wait: 20 / 60
  - print: held ${clip.frame}
  - clip.playing = true
  - {await: complete, from: clip}
  - print: end ${clip.frame} ${clip.playing} at ${tick}
  - clip.playing = true
  - print: again ${clip.frame} ${clip.playing}
  - {await: complete, from: clip}
  - clip.animation = 'odds'
  - print: next ${clip.playing}
  - clip.animation = 'colors'
  - clip.frame = 2
  - print: jumped ${clip.frame}
  - wait: 4 / 60
  - clip.fps = 1
  - wait: 11 / 60
  - print: slower ${clip.frame}
  - wait: 0
  - print: then ${clip.frame}
  - hero.texture = 'sparrow'
  - print: skin ${hero.frame} ${hero.animation}
