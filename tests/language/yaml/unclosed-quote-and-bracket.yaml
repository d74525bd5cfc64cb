# What is never closed is blamed where it opens.
# ticks: 200
# status: 2
# kind: 8 yaml-unclosed
# kind: 9 yaml-unclosed
phame: 1
script:
  - print: 'hello
  - {wait: 1
  - print: 'bye'
