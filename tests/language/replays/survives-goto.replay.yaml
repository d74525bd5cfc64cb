# A replay outlives goto, and an id that the current scene lacks is none.
# ticks: 200
# out: true true
# out: true 70 1 still mine
phame: 1
scene: _hall.yaml
script:
  - let mine = 'still mine'
  - print: ${lamp != none} ${gate == none}
  - press: enter
  - wait: 0.1
  - print: ${lamp == none} ${gate.x} ${visits} ${mine}
