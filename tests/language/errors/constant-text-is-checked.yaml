# A colour, enum, ease or input name is checked at load.
# ticks: 200
# status: 2
# kind: 14 bad-value
# error: 14 add
# kind: 16 bad-value
# error: 16 orange
# kind: 17 bad-value
# error: 17 out_bounce
# kind: 18 bad-value
# error: 18 space
phame: 1
stage:
  - {type: quad, id: box, blend: addd}
script:
  - box.color = 'ornage'
  - {tween: {box.x: 1}, in: 1, ease: out_bonce}
  - until: held('spcae')
