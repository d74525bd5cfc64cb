# A node is a condition.
# ticks: 200
# out: was here
# out: is gone
phame: 1
stage:
  - id: box
script:
  - {if: box, then: {print: was here}, else: {print: was gone}}
  - box.remove()
  - {if: box, then: {print: is here}, else: {print: is gone}}
