# A go started in a branch is not cancelled with the branch.
# ticks: 200
# out: still alive
phame: 1
script:
  race:
    - [go: [wait: 0.5, print: still alive], wait: 9]
    - wait: 0.1
