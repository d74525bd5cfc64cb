# The second bullet's overlap is tested again after the first has removed the enemy.
# ticks: 200
# out: hits 1 bullets 1
phame: 1
vars: {hits: 0}
prefabs:
  Enemy: {type: quad, size: 10, x: 30}
  Bullet:
    type: quad
    size: 2
    velocity_x: 60
    script:
      - {until: first_overlap(Enemy), as: foe}
      - foe.remove()
      - remove()
      - hits += 1
stage: [{type: Enemy}, {type: Bullet}, {type: Bullet}]
script:
  - wait: 1
  - print: hits ${hits} bullets ${count(Bullet)}
