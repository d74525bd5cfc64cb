# A false while, repeat 0 and a for over nothing do nothing.
# ticks: 200
# out: all skipped
phame: 1
script:
  - {while: false, do: {print: must not run}}
  - {repeat: 0, do: {print: must not run}}
  - {for: n, in: range(0), do: {print: must not run}}
  - print: all skipped
