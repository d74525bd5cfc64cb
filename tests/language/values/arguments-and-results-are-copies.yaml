# A function cannot change its caller's list, nor a caller the list it was returned.
# ticks: 200
# out: [1] [1, 2]
# out: [1] [1, 3]
phame: 1
vars: {items: [1]}
functions:
  longer(some as list of number):
    - some.push(2)
    - return some
  all_items(): return items
script:
  - let grown = longer(items)
  - print: ${items} ${grown}
  - let got = all_items()
  - got.push(3)
  - print: ${items} ${got}
