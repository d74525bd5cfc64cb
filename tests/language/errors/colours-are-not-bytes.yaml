# A colour written from 0 to 255 would be white.
# status: 2
# kind: 8 bad-value
# kind: 10 bad-value
# error: 8 255
phame: 1
stage:
  - {type: quad, id: box, color: [30, 30, 40]}
script:
  - box.color = rgb(255, 128, 0)
  - box.color = rgb(2, 1, 0.5)
