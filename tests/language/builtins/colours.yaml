# rgb and hsv run from 0 to 1 and are opaque by default; colours blend and add.
# ticks: 200
# out: true true true true true true
phame: 1
script:
  - let grey = lerp(rgb(0, 0, 0), rgb(1, 1, 1), 0.5)
  - let sum = rgb(1, 0, 0, 0.5) + rgb(0, 1, 0, 0.5)
  - print: ${rgb(0, 0, 1) == 'blue'} ${rgb(0, 0, 0, 0) == '#0000'} ${hsv(0, 1, 1) == 'red'} ${hsv(0.5, 1, 1) == 'cyan'} ${grey == rgb(0.5, 0.5, 0.5)} ${sum == 'yellow'}
