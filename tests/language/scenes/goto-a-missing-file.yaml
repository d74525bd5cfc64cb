# A goto to a file that is not there is found at load.
# ticks: 200
# status: 2
# kind: 9 unreadable-file
# error: 9 _next.yaml
phame: 1
script:
  - print: must not run
  - goto: _nxet.yaml
