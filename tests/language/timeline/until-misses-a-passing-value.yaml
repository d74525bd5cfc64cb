# Conditions are tested in phase 5 only.
# ticks: 200
# out: never seen
phame: 1
vars: {open: false}
script:
  - go: [wait: 0.1, open = true, open = false]
  - {timeout: 0.5, do: {until: open}, else: {print: never seen}}
