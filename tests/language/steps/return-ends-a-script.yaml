# return at the top of a script or a go ends that coroutine alone.
# ticks: 200
# out: parent goes on
# out: child runs
phame: 1
script:
  - go:
      - print: child runs
      - return
      - print: must not run
  - print: parent goes on
  - return if tick == 0
  - print: must not run
