# Locals are not passed into calls.
# ticks: 200
# status: 2
# kind: 8 unknown-name
# error: 8 secret
phame: 1
functions:
  peek(): return secret
script:
  - let secret = 1
  - print: ${peek()}
