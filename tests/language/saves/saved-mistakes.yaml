# status: 2
# kind: 8 bad-value
# kind: 10 kept-reference
# kind: _only-kept.yaml:2 type-mismatch
# error: 10 saved
# error: 8 save_id
phame: 1
save_id: ../other
saved:
  boss as node: none
  best: 0
script: {goto: _only-kept.yaml}
