# Every mistake is reported, in code that never runs too, and none causes another.
# ticks: 200
# status: 2
# kind: 11 unknown-name
# kind: 13 type-mismatch
# kind: 15 unknown-name
# kind: 17 unknown-function
phame: 1
prefabs:
  Unused:
    script: hp = 1
functions:
  unused(): return 1 + true
vars:
  level: missing + 1
script:
  - let n = nowhere()
  - n += level
  - print: ${n.x} ${level}
