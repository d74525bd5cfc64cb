# Cancelling a branch cancels the branches and calls inside it, innermost first.
# ticks: 200
# out: inner cleans up
# out: outer cleans up
# out: after 6
phame: 1
functions:
  linger():
    - defer: {print: inner cleans up}
    - wait: 0.5
    - print: must not run
script:
  - race:
      - - defer: {print: outer cleans up}
        - all: [linger(), [wait: 0.5, print: must not run]]
      - wait: 0.1
  - print: after ${tick}
