# Included files come first, stage and script too; one reached twice is read once.
# ticks: 200
# out: common script
# out: enemies script
# out: items script
# out: main script 40 2 1
phame: 1
include: [parts/_enemies.yaml, parts/_items.yaml]
stage:
  - type: Enemy
script:
  print: main script ${price()} ${count(Enemy)} ${first(Enemy).hp}
