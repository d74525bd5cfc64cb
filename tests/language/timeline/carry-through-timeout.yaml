# The do of a timeout inherits the carry and hands it back.
# ticks: 200
# out: 72
phame: 1
script:
  - {repeat: 10, do: {timeout: 9, do: {wait: 0.12}}}
  - print: ${tick}
