# status: 1
# error: 7 characters in a text field
phame: 1
stage: [{type: text_field, id: field}]
script:
  - wait: 0
  - field.value = filled(10001, 'é').join('')
