# Unquoted text that is just a local's name is an error too.
# ticks: 200
# status: 2
# kind: 9 text-names-variable
# error: 9 ${total}
phame: 1
script:
  - let total = 3
  - print: total
