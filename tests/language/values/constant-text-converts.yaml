# Constant text becomes a colour or an enum where one is expected.
# ticks: 200
# out: true true true
phame: 1
stage:
  - {type: quad, id: box}
script:
  - box.color = '#ff0000'
  - box.blend = 'add'
  - print: ${box.color == 'red'} ${box.blend == 'add'} ${box.color == rgb(1, 0, 0)}
