# ticks: 600
# out: 5 7
phame: 1
include: [_floor.yaml]
vars: {gravity: 7}
prefabs:
  Letter: {vars: {body: 1}}
stage: [{type: Letter, id: letter, body: 5}]
script: {print: '${letter.body} ${gravity}'}
