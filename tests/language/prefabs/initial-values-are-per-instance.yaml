# Initial values are worked out at each spawn, and not at all when with replaces them.
# ticks: 200
# out: 1 50 2
phame: 1
vars: {made: 0}
functions:
  next_serial():
    - made += 1
    - return made
prefabs:
  Unit: {vars: {serial: next_serial()}}
script:
  - {spawn: Unit, as: a}
  - {spawn: Unit, with: {serial: 50}, as: b}
  - {spawn: Unit, as: c}
  - print: ${a.serial} ${b.serial} ${c.serial}
