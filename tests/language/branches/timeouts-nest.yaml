# An outer timeout cancels an inner one without running its else.
# ticks: 200
# out: outer expired 12
phame: 1
script:
  timeout: 0.2
  do: {timeout: 0.5, do: {wait: 9}, else: {print: must not run}}
  else:
    print: outer expired ${tick}
