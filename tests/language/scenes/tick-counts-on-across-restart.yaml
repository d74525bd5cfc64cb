# tick is not reset by restart, and paused is.
# ticks: 200
# out: true false
phame: 1
kept: {runs: 0}
script:
  - runs += 1
  - if: runs == 1
    then: [wait: 0.5, paused = true, restart()]
    else:
      print: ${tick >= 30} ${paused}
