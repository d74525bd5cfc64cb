# ticks: 20
# out: false
# out: false
phame: 1
saved: {loaded: false}
script:
  - save_state: before
  - wait: 0
  - print: ${held('a')}
  - return if loaded
  - loaded = true
  - go: {hold: a, during: 5}
  - wait: 0.1
  - load_state: before
