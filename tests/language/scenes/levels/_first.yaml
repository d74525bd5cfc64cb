# Goes on by a path relative to itself.
phame: 1
script: [print: first level, goto: ../_next.yaml]
