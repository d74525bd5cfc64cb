# There is no last item in an empty list.
# ticks: 200
# status: 1
# kind: 9 index-out-of-range
phame: 1
script:
  - let items = [1]
  - items.pop()
  - items.pop()
