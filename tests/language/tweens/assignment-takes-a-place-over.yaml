# An assignment ends the tween of that component; the rest goes on and the time is waited out.
# ticks: 200
# out: 60 [7, 60]
phame: 1
stage:
  - id: box
    script:
      - {tween: {position: [60, 60]}, in: 1}
      - print: ${tick} ${position}
script: [wait: 0.5, box.x = 7]
