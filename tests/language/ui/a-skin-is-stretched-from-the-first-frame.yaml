# ticks: 90
# out: 300
phame: 1
stage:
  - type: column
    width: 300
    children: [{type: button, id: key, children: [{type: quad, id: skin, bind: {size: key.size}}]}]
script: [{wait: 0}, {print: '${skin.width}'}]
