# A file holds one document.
# ticks: 200
# status: 2
# kind: 6 yaml-syntax
phame: 1
---
vars: {n: 1}
