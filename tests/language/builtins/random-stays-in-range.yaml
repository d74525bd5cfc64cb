# random keeps to its range, and random_int reaches both ends.
# ticks: 200
# out: [3, 4, 5]
phame: 1
script:
  - let seen as list of number = []
  - repeat: 300
    do:
      - let unit = random()
      - let ranged = random(-2, 2)
      - expect: unit >= 0 and unit < 1 and ranged >= -2 and ranged <= 2
      - let whole = random_int(3, 5)
      - seen.push(whole) if whole not in seen
  - seen.sort()
  - print: ${seen}
