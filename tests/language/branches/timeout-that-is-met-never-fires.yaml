# A do that ends in time, at once or by break, leaves nothing behind.
# ticks: 200
# out: 0 6 66
phame: 1
script:
  - {timeout: 0.5, do: let n = 1, else: {print: must not run}}
  - let a = tick
  - loop: {timeout: 0.5, do: [wait: 0.1, break], else: {print: must not run}}
  - let b = tick
  - wait: 1
  - print: ${a} ${b} ${tick}
