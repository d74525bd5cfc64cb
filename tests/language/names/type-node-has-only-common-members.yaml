# A plain node has what every 2D node has, and no more.
# ticks: 200
# status: 2
# kind: 12 unknown-member
# error: 12 hp
phame: 1
prefabs:
  Enemy: {vars: {hp: 3}}
functions:
  hurt(who as node):
    - who.x += 1
    - who.hp -= 1
