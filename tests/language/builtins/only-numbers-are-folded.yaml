# status: 2
# kind: 6 type-mismatch
# kind: 7 type-needed
phame: 1
script:
  - print: ${sum(['a'])}
  - print: ${min([])}
