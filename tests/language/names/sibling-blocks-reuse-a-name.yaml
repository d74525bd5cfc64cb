# Each block has its own locals, and each pass of a loop starts them afresh.
# ticks: 200
# out: 1
# out: one
# out: [0]
# out: [1]
phame: 1
script:
  - - let a = 1
    - print: ${a}
  - - let a = 'one'
    - print: ${a}
  - repeat: 2
    as: i
    do:
      - let items as list of number = []
      - items.push(i)
      - print: ${items}
