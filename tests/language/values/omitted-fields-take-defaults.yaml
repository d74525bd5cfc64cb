# A record written as a mapping may leave fields out.
# ticks: 200
# out: 1 fast 9 slow
phame: 1
records:
  Wave: {enemies: 1, pace: 'slow'}
vars:
  waves as list of Wave: [{pace: fast}, {enemies: 9}]
script:
  print: ${waves[0].enemies} ${waves[0].pace} ${waves[1].enemies} ${waves[1].pace}
