# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: Floor, body: {layer: 31, ignores: [2]}}
  - {type: Ball, id: plain, position: [0, 400], body: {layer: 1}}
  - {type: Ball, id: shunned, position: [50, 400], body: {layer: 2}}
  - {type: Ball, id: shy, position: [100, 400], body: {ignores: [31]}}
script:
  - wait: 1.5
  - expect: near(plain.y, 490) and shunned.y > 600 and shy.y > 600
  - plain.body.ignores.push(31)
  - wait: 1
  - expect: plain.y > 600
  - print: done
  - quit()
