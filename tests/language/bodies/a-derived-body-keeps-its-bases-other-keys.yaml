# ticks: 600
# out: 3 0.25 static
# out: 0.75
# out: done
phame: 1
include: [_floor.yaml]
prefabs:
  Rubber: {type: Ball, body: {density: 3, bounce: 0.9}}
stage:
  - {type: Rubber, id: worn, body: {bounce: 0.25, kind: static}}
script:
  - print: ${worn.body.density} ${worn.body.bounce} ${worn.body.kind}
  - {tween: {worn.body.bounce: 0.75}, in: 0.1}
  - print: ${worn.body.bounce}
  - print: done
  - quit()
