# An old task never comes to mean a newer coroutine.
# ticks: 200
# out: true
# out: newer lives
phame: 1
script:
  - {go: {wait: 0}, as: old}
  - wait: 0.1
  - go: [wait: 0.1, print: newer lives]
  - wait: 0
  - print: ${old.done}
  - old.cancel()
