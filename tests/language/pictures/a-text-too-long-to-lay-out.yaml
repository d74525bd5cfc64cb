# A text node holds a million bytes, and no more.
# ticks: 5
# status: 1
# kind: 11 run-limit
# error: 11 1000000
phame: 1
stage:
  - type: text
    script:
      - text = filled(1000000, 'a').join('')
      - text += 'b'
