# Compound assignment works on text and vectors.
# ticks: 200
# out: ab [4, 6]
phame: 1
script:
  - let word = 'a'
  - word += 'b'
  - let v = vec2(1, 2)
  - v += vec2(1, 1)
  - v *= 2
  - print: ${word} ${v}
