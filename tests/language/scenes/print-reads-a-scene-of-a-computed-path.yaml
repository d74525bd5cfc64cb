# --print reads the scene that is being played, also one that no plain path names.
# ticks: 2
# args: --print rats
# out: 0
phame: 1
vars: {rats: 5, next: 'cellar'}
script:
  goto: ../replays/_${next}.yaml
