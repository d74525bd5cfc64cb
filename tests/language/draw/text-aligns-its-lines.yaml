# A full block is 0.77 em wide and a line 1.16 em high: 6.2 by 9.3 here. Each text is 8 blocks (49.2) above 2 (12.3).
# ticks: 1
# pixel: 3 14 ff0000
# pixel: 21 14 000000
# pixel: 46 14 000000
# pixel: 46 4 ff0000
# pixel: 52 4 000000
# pixel: 3 35 000000
# pixel: 21 35 00ff00
# pixel: 27 35 00ff00
# pixel: 46 35 000000
# pixel: 3 56 000000
# pixel: 27 56 000000
# pixel: 46 56 0000ff
phame: 1
window: {size: [64, 64]}
prefabs:
  Blocks: {type: text, font_size: 8, text: "████████\n██"}
stage:
  - {type: Blocks, y: 0, color: red}
  - {type: Blocks, y: 21, color: lime, align: center}
  - {type: Blocks, y: 42, color: blue, align: right}
