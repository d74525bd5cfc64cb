# `--ticks` counts the ticks that are played, so a game that goes back for ever still ends.
# ticks: 9
# args: --print tick
# out: 1
phame: 1
script:
  - save_state: again
  - {repeat: 4, do: {wait: 0}}
  - load_state: again
