# status: 1
# kind: 8 read-before-initialised
# error: 8 children origin
phame: 1
vars: {level: 1}
stage:
  - type: column
    x: 400 - width / 2
    children:
      - type: button
        text: Level ${level}
