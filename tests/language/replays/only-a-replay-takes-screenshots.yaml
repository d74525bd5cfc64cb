# status: 2
# kind: 5 misplaced-step
phame: 1
script:
  - screenshot: start
