# round takes halves away from zero; floor and ceil go their way.
# ticks: 200
# out: 1 2 3 -1 -3 0
# out: 2 -3 3 -2
phame: 1
vars: {h: 0.5}
script:
  - print: ${round(h)} ${round(1 + h)} ${round(2.5)} ${round(-h)} ${round(-2.5)} ${round(0.49999999999999994)}
  - print: ${floor(2 + h)} ${floor(-2 - h)} ${ceil(2 + h)} ${ceil(-2 - h)}
