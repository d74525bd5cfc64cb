# A splice may stand in a colour or in the name of a prefab.
# ticks: 200
# out: true 1
phame: 1
vars: {shade: 'blue', level: 2}
prefabs:
  Enemy1: {}
  Enemy2: {}
stage:
  - type: quad
    id: box
    color: dark${shade}
script:
  - spawn: Enemy${level}
  - print: ${box.color == 'darkblue'} ${count(Enemy2)}
