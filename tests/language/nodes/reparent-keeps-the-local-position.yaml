# reparent keeps x and y, so the node moves with its new parent.
# ticks: 200
# out: 5 [105, 0] true
phame: 1
stage:
  - {id: box, x: 5}
  - {id: cart, x: 100}
script:
  - box.reparent(cart)
  - box.snap()
  - print: ${box.x} ${box.to_stage(vec2(0, 0))} ${box.parent == cart}
