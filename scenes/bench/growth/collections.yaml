# One script fills, sorts and searches lists and maps, and builds and splits text.
phame: 1
include: ../_common.yaml
records:
  Item: {name: '', weight: 0}
vars: {n: 1000, total: 0}
script:
  each_tick:
    - let items as list of Item = []
    - let weights as list of number = []
    - let stock as map of number = {}
    - let line = ''
    - repeat: n
      as: i
      do:
        - let name = 'item${(i * 7 + tick) % (n // 2)}'
        - items.push(Item(name, i * 7919 % 1009))
        - weights.push(items[i].weight)
        - stock[name] = stock.get(name, 0) + 1
        - line += name + ' '
    - weights.sort()
    - for: word
      in: line.upper().split(' ')
      do: total += len(word) + stock.get(word.lower(), 0)
    - while: len(items) > 0
      do: total += items.pop().weight + weights.pop()
    - for: key
      in: stock
      do: stock.erase(key)
