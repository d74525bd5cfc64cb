# Removal takes the first that is equal, and edits no copy.
# out: true false [1, 2, 3] [3, 1, 2, 3]
# out: [[5, 0], [3, 4], [1, 2]] [9, 6] [1, 0] [5, 4]
# out: 6 1 3 3 0 1
# status: 1
# kind: 19 index-out-of-range
phame: 1
script:
  - let numbers = [3, 1, 2, 3]
  - let copy = numbers
  - print: ${numbers.remove(3)} ${numbers.remove(7)} ${numbers} ${copy}
  - let points = [vec2(1, 2), vec2(3, 4), vec2(7, 7), vec2(5, 0)]
  - points.remove([7, 7])
  - points.reverse()
  - print: ${points} ${sum(points)} ${min(points)} ${max(points)}
  - let empty as list of number = []
  - empty.reverse()
  - print: ${sum(numbers)} ${min(numbers)} ${max(numbers)} ${sum([1, 2])} ${sum(empty)} ${min([2, 1])}
  - print: ${max(empty)}
