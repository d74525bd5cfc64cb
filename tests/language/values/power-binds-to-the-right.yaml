# ** groups to the right and binds tighter than unary minus.
# ticks: 200
# out: 512 -9 9 0.5 3
phame: 1
script:
  print: ${2 ** 3 ** 2} ${-3 ** 2} ${(-3) ** 2} ${2 ** -1} ${9 ** 0.5}
