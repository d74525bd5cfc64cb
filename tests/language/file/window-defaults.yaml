# A window is 800 by 600 at 60 ticks a second, and not fullscreen.
# ticks: 200
# out: 800 600 60 false
phame: 1
script:
  print: ${width} ${height} ${round(1 / dt)} ${fullscreen}
