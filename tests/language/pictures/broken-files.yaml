# Each file that cannot be used is named, with the cause, and its uses give no more errors.
# ticks: 5
# status: 2
# kind: 16 bad-asset
# error: 16 cut-short.png
# kind: 17 bad-asset
# error: 17 gone.fnt
# kind: 18 bad-asset
# error: 18 panel.png
# kind: 19 missing-key
# error: 19 cell
# kind: 22 bad-asset
# error: 22 panel.png
phame: 1
assets:
  short: art/cut-short.png
  gone: art/gone.fnt
  coarse: {grid: art/panel.png, cell: 16}
  vague: {grid: art/panel.png}
stage:
  - {type: image, texture: short, frame: a}
  - {type: text, font: art/panel.png}
