# Cancellation runs the defers that were reached and have not yet run.
# ticks: 200
# out: early block
# out: callee cleans up
# out: caller cleans up
phame: 1
functions:
  linger(): [defer: {print: callee cleans up}, wait: 9]
script:
  timeout: 0.1
  do:
    - [defer: {print: early block}]
    - defer: {print: caller cleans up}
    - linger()
    - defer: {print: must not run}
