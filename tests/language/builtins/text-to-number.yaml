# ticks: 0
# out: [12, -1500, 0.5, 7, 3]
# out: [-1, -1, -1, -1, -1, -1, -1, -1, -1]
# out: 0 true false
phame: 1
functions:
  show(texts as list of text):
    - let numbers as list of number = []
    - {for: one, in: texts, do: numbers.push(one.to_number(-1))}
    - print: ${numbers}
script:
  - show(['12', ' -1.5e3 ', '.5', '+7', '3.'])
  - show(['', '12 px', '1,5', 'nan', 'inf', '1e999', '0x10', '+-1', '-'])
  - print: ${'x'.to_number()} ${'0'.is_number()} ${' '.is_number()}
