# range stops short of its end and may count down; filled makes separate copies.
# ticks: 200
# out: [] [2, 3, 4] [3, 2, 1] [0, 0.5] []
# out: [[0, 1], [0]] []
phame: 1
script:
  - print: ${range(0)} ${range(2, 5)} ${range(3, 0, -1)} ${range(0, 1, 0.5)} ${range(5, 2)}
  - let rows = filled(2, [0])
  - rows[0].push(1)
  - print: ${rows} ${filled(0, 1)}
