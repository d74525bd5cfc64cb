# Quitting runs the defers of waiting coroutines.
# ticks: 200
# out: cleans up 6
phame: 1
stage:
  - script:
      - defer:
          print: cleans up ${tick}
      - wait: 9
script: [wait: 0.1, quit()]
