# A TrueType file measures as the built-in copy of it does, and a stroke lies around letters of any size.
# ticks: 0
# out: true
# pixel: 14 60 ffffff
# pixel: 7 60 ff0000
# pixel: 2 60 000000
# pixel: 22 60 ff0000
# pixel: 129 150 ffffff
# pixel: 112 150 ff0000
# pixel: 104 150 000000
phame: 1
include: [_art.yaml]
stage:
  - {id: own, type: text, font: ../../../fonts/DejaVuSans.ttf, text: AVAST, visible: false}
  - {id: usual, type: text, text: AVAST, visible: false}
  - {type: text, text: I, font_size: 100, stroke: 5, stroke_color: red}
  - {type: text, text: I, x: 100, font_size: 200, stroke: 10, stroke_color: red}
script:
  print: ${own.size == usual.size}
