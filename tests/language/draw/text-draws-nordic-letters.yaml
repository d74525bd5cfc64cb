# Points in DejaVu Sans's outlines at 80 pixels to the em, each with a blank one nearby:
# the crossbar and the eye of æ, the slash and the bowl of ø, and the ring of å and its hole.
# ticks: 1
# pixel: 55 51 ffff00
# pixel: 55 42 000000
# pixel: 102 52 ffff00
# pixel: 97 43 000000
# pixel: 109 61 000000
# pixel: 150 21 ffff00
# pixel: 150 14 000000
phame: 1
window: {size: [184, 96]}
stage:
  - {type: text, text: æøå, font_size: 80, color: yellow}
