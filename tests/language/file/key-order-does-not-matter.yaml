# A name may be used above the key that declares it.
# ticks: 200
# out: 6 3
script:
  print: ${doubled(hero.hp)} ${Pair().left}
stage:
  - {type: Hero, id: hero}
prefabs:
  Hero: {vars: {hp: 3}}
functions:
  doubled(n): return n * 2
records:
  Pair: {left: 3}
phame: 1
