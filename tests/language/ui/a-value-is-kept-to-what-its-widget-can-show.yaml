# ticks: 90
# out: 1 1 (a b) true
# out: (c d)
phame: 1
stage:
  - {type: slider, id: low, min: 1, max: 10}
  - {type: slider, id: high, value: 50}
  - {type: text_field, id: field, value: "a\nb"}
  - {type: text_field, id: plain}
script:
  - wait: 0
  - print: ${low.value} ${high.value} (${field.value}) ${field.height == plain.height}
  - field.value = 'c\nd'
  - wait: 0
  - print: (${field.value})
