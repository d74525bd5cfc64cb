# A timeout cancels do, whose defers finish before else; else may wait.
# ticks: 200
# out: cleans up 30
# out: else runs
# out: after 36
phame: 1
script:
  - timeout: 0.5
    do:
      - defer:
          print: cleans up ${tick}
      - wait: 9
    else: [print: else runs, wait: 0.1]
  - print: after ${tick}
