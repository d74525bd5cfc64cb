# Each branch that time cut off is named, with the calls that led there.
# status: 1
# kind: 18 expect-failed
# error: 11 time ran out
# error: 16 called from
# error: 17 time ran out
phame: 1
scene: _shop.yaml
functions:
  stall():
    - until: false
script:
  timeout: 1
  do:
    all:
      - [{wait: 0.1}, stall()]
      - wait: 5
  else: {expect: false}
