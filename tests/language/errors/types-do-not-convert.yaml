# Numbers, bools, texts and vectors do not stand for one another.
# ticks: 200
# status: 2
# kind: 15 type-mismatch
# kind: 16 type-mismatch
# kind: 17 type-mismatch
# kind: 18 type-mismatch
# kind: 19 type-mismatch
# kind: 20 type-mismatch
# kind: 21 type-mismatch
# kind: 22 type-mismatch
phame: 1
vars: {n: 1, word: 'a', items: [1]}
script:
  - {if: n, then: n = 2}
  - word = word + n
  - items.push(word)
  - let mixed = [1, 'a']
  - let sum = vec2(1, 2) + vec3(1, 2, 3)
  - wait: word
  - expect: n == word
  - n = none
