# Each file that cannot be used is named, with the cause, and its uses give no more errors.
# ticks: 5
# status: 2
# kind: 18 bad-asset
# error: 18 cut-short.png
# kind: 19 bad-asset
# error: 19 gone.fnt
# kind: 20 bad-asset
# error: 20 panel.png
# kind: 21 missing-key
# error: 21 cell
# kind: 22 bad-asset
# error: 22 prose.json atlas
# kind: 25 bad-asset
# error: 25 panel.png
phame: 1
assets:
  short: art/cut-short.png
  gone: art/gone.fnt
  coarse: {grid: art/panel.png, cell: 16}
  vague: {grid: art/panel.png}
  prose: art/prose.json
stage:
  - {type: image, texture: short, frame: a}
  - {type: text, font: art/panel.png}
