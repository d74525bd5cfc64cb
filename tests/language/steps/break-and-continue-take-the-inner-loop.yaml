# break and continue act on the nearest loop, through match and if.
# ticks: 200
# out: [0, 2, 10, 12]
phame: 1
script:
  - let seen as list of number = []
  - repeat: 2
    as: outer
    do:
      repeat: 9
      as: inner
      do:
        - {match: inner, cases: {1: continue, 3: break}}
        - seen.push(outer * 10 + inner)
  - print: ${seen}
