# Triangles and convex quadrilaterals wind either way, and shade each pixel by the area that they cover of it.
# ticks: 1
# pixel: 4 4 ffffff
# pixel: 9 10 808080
# pixel: 10 10 000000
# pixel: 30 4 404040
# pixel: 32 4 ffffff
# pixel: 31 1 000000
# pixel: 31 2 808080
# pixel: 30 2 202020
# pixel: 50 10 404040
# pixel: 51 11 404040
# pixel: 20 30 404040
# pixel: 20 31 000000
# pixel: 10 50 800000
# pixel: 14 49 800000
# pixel: 40 50 0000ff
phame: 1
window: {size: [64, 64]}
stage:
  - type: canvas
    draw:
      - draw_polygon([[0, 0], [20, 0], [0, 20]], 'white')
      - draw_polygon([[30.75, 2.5], [30.75, 12], [40, 12], [40, 2.5]], 'white')
      - draw_polygon([[50.5, 10.5], [51.5, 10.5], [51.5, 11.5], [50.5, 11.5]], 'white')
      - draw_polygon([[0, 30.25], [60, 30.25], [60, 30.5], [0, 30.5]], 'white')
      - draw_polygon([[12, 40], [22, 50], [12, 60], [2, 50]], rgb(1, 0, 0, 0.5))
      - draw_polygon([[5, 36], [25, 36], [45, 36]], 'white')
      - draw_rect([36, 46], [8, 8], 'blue')
