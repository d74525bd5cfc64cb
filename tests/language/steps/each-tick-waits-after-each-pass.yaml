# each_tick runs at once, then every tick; continue waits too, and break does not.
# ticks: 200
# out: pass 0
# out: pass 2
# out: left 3
phame: 1
script:
  - each_tick:
      - continue if tick == 1
      - break if tick == 3
      - print: pass ${tick}
  - print: left ${tick}
