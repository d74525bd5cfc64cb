# A defer may not wait, even through a call, nor leave by break or return.
# ticks: 200
# status: 2
# kind: 14 cannot-wait
# kind: 15 cannot-wait
# kind: 16 misplaced-step
# kind: 17 misplaced-step
phame: 1
functions:
  slow(): {wait: 1}
script:
  loop:
    - wait: 1
    - defer: {wait: 1}
    - defer: slow()
    - defer: break
    - defer: return
