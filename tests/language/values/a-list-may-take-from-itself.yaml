# Reading a value while assigning to it sees the old value.
# ticks: 200
# out: [1, 2, 1, 2] [2, 1]
phame: 1
script:
  - let items = [1, 2]
  - items.extend(items)
  - let v = vec2(1, 2)
  - v = vec2(v.y, v.x)
  - print: ${items} ${v}
