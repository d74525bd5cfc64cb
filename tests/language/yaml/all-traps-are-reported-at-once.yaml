# Each trap is reported once, and so are the mistakes around them.
# ticks: 200
# status: 2
# kind: 20 yaml-empty-value
# error: 20 '#f80'
# kind: 21 yaml-comment-cuts-text
# kind: 22 yaml-split-call
# kind: 24 yaml-colon-in-text
# kind: 25 yaml-brackets-in-flow
# kind: 26 yaml-brackets-in-flow
# error: 26 'items[0]'
# kind: 28 yaml-tag
# error: 28 '!done'
# kind: 29 unknown-name
# error: 29 score
phame: 1
vars: {done: false, score: 0, items: [1]}
stage:
  - type: text
    color: #f80
    text: Wave #3
  - {type: quad, x: random(0, 9)}
  - type: text
    text: Score: 1
  - {type: text, text: Score ${score}}
  - {type: quad, x: items[0]}
script:
  - until: !done
  - scroe += 1
