# out: true false true true false
# out: <a b> <>
# out: bänänä aaaa bn
# status: 1
# kind: 11 bad-operand
phame: 1
script:
  - print: ${'émile'.starts_with('ém')} ${'a'.starts_with('ab')} ${'a'.starts_with('')} ${'ab'.ends_with('b')} ${'ab'.ends_with('a')}
  - print: <${' \ta b\n'.trim()}> <${'  '.trim()}>
  - print: ${'banana'.replace('a', 'ä')} ${'aa'.replace('a', 'aa')} ${'banan'.replace('ana', '')}
  - print: ${'a'.replace('', 'b')}
