# Numbers sort by value and texts by their letters.
# ticks: 200
# out: [-1, 2, 2, 10] [apple, fig, pear]
phame: 1
script:
  - let numbers = [10, 2, -1, 2]
  - let words = ['pear', 'apple', 'fig']
  - numbers.sort()
  - words.sort()
  - print: ${numbers} ${words}
