# break and continue need a loop in their own coroutine.
# ticks: 200
# status: 2
# kind: 9 misplaced-step
# kind: 10 misplaced-step
# kind: 13 misplaced-step
phame: 1
script:
  - break
  - continue
  - loop:
      - wait: 1
      - go: break
