# A mapping step has one verb, and only that verb's options.
# ticks: 200
# status: 2
# kind: 11 bad-step
# kind: 12 bad-step
# error: 12 wait
# kind: 13 unknown-key
# error: 13 ease
phame: 1
script:
  - {wait: 1, print: hello there}
  - {wiat: 1}
  - {wait: 1, ease: linear}
