# A verb's required options must be there.
# ticks: 200
# status: 2
# kind: 12 missing-key
# error: 12 then
# kind: 13 missing-key
# error: 13 do
# kind: 14 missing-key
# error: 14 in
phame: 1
script:
  - if: true
  - while: true
  - {for: n, do: {wait: 1}}
