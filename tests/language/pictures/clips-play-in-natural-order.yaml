# A clip shows each frame for the same time, in the natural order of the names, and completes on every loop.
# ticks: 35
# out: 0 0
# out: 5 1
# out: 10 2
# out: complete 15
# out: 15 0
# out: 20 1
# out: 25 2
# out: complete 30
# out: 30 0
# out: 35 1
# pixel: 1 1 00ff00
phame: 1
include: [_art.yaml]
on:
  complete: {print: it must not bubble}
stage:
  - type: movie_clip
    texture: blocks
    animation: run
    on:
      complete:
        print: complete ${tick}
    script:
      loop:
        - print: ${tick} ${frame}
        - let shown = frame
        - until: frame != shown
