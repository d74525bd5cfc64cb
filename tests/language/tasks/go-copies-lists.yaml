# A go's changes to its locals, lists included, are its own.
# ticks: 200
# out: [1, 2] 6
# out: [1, 3] 5
phame: 1
script:
  - let items = [1]
  - let n = 5
  - go:
      - items.push(2)
      - n += 1
      - print: ${items} ${n}
  - items.push(3)
  - wait: 0
  - print: ${items} ${n}
