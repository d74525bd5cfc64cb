window: {size: [200, 200]}
assets:
  blocks: art/blocks.json
  sparrow: art/blocks.xml
  timed: art/timed.json
  cells: {grid: art/blocks.png, cell: [4, 4], rows: [colors, odds]}
  panel: art/panel.png
  letters: art/blocks.fnt
