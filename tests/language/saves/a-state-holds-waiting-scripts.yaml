# A load runs no defers and leaves saved variables alone. All else goes back, `tick` too.
# ticks: 100
# out: 1 pass 0 at 6
# out: 2 pass 1 at 12
# out: loading
# out: 2 pass 1 at 12
# out: 3 pass 2 at 18
# out: deferred 1 3
phame: 1
vars: {count: 0}
kept: {passes: 0}
saved: {loads: 0}
script:
  - defer:
      print: deferred ${loads} ${passes}
  - repeat: 3
    as: pass
    do:
      - wait: 0.1
      - count += 1
      - passes += 1
      - print: ${count} pass ${pass} at ${tick}
      - {if: pass == 0, then: {save_state: quick}}
      - {if: pass == 1 and loads == 0, then: [loads += 1, {print: loading}, {load_state: quick}]}
