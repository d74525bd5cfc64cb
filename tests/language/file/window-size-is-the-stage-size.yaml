# The stage's width and height come from the window.
# ticks: 200
# out: 320 180 320
phame: 1
window: {title: Small, size: [320, 180], background: navy, scale: integer, bar_color: '#111', pixel_art: true, vsync: false}
script:
  print: ${width} ${height} ${stage.width}
