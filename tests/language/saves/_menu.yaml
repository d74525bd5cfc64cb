phame: 1
vars: {choice: 1}
stage:
  - {type: text, id: title, text: Menu}
