# Tweening a bound place ends the bind.
# ticks: 200
# out: 50
phame: 1
vars: {n: 10}
stage:
  - {id: box, bind: {x: n}}
script:
  - wait: 0
  - {tween: {box.x: 50}, in: 0.1}
  - wait: 0.1
  - print: ${box.x}
