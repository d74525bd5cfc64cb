# An event holds its fields as they were.
# ticks: 200
# out: [1]
phame: 1
events:
  loot: {items as list of number: []}
on:
  loot:
    print: ${event.items}
script:
  - let bag = [1]
  - {emit: loot, with: {items: bag}}
  - bag.push(2)
