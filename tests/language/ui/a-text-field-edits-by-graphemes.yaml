# An accent, a flag and a family are each one step. Typing reaches neither actions nor text_input; Escape does.
# ticks: 60
# out: aé🇯🇵z
# out: aéz
# out: az
# out: z
# out: x z
# out: sent x z
# out: escape
phame: 1
input: {jump: space, leave: escape}
on:
  jump: {print: jump}
  leave: {print: escape}
  text_input: {print: text}
  submit: {print: 'sent ${field.value}'}
stage: [{type: text_field, id: field, focused: true, text: A hint}]
script:
  - type_text: "ae\u0301🇯🇵👨\u200D👩\u200D👧z"
  - press: left
  - press: backspace
  - wait: 0
  - print: ${field.value}
  - press: backspace
  - wait: 0
  - print: ${field.value}
  - press: left
  - press: delete
  - wait: 0
  - print: ${field.value}
  - press: home
  - press: backspace
  - press: delete
  - wait: 0
  - print: ${field.value}
  - press: x
  - press: space
  - wait: 0
  - print: ${field.value}
  - press: enter
  - press: escape
