# Once at once, then thirty times a second from 0.4 seconds on.
# ticks: 60
# out: abcdefghi
# out: abcde
phame: 1
stage: [{type: text_field, id: field, focused: true, value: abcdefghij}]
script:
  - hold: backspace
  - wait: 0.4
  - print: ${field.value}
  - wait: 7 / 60
  - release: backspace
  - wait: 0.2
  - print: ${field.value}
