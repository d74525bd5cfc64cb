# A written list or text is a vector or colour where that is what fits, and a number stays one until it is stored.
# ticks: 1
# out: [2.5, 2.5]
# out: [3, 3]
# out: [10, 0]
# out: 3 [0, 0, 1] 1
# out: true [1, 0] [10, 0]
phame: 1
stage:
  - vars: {big: true}
    script:
      - scale = (2 if big else 1) + 0.5
      - print: ${scale}
      - scale += 0.5
      - print: ${scale}
      - position = ([1, 0] if big else [0, 1]) * 10
      - print: ${position}
      - rotation = length([1, 2, 2])
      - print: ${rotation} ${cross([1, 0, 0], [0, 1, 0])} ${cross([1, 0], [0, 1])}
      - let tint = 'red' if big else color
      - let way = [1, 0] if big else position
      - let place = 0 if not big else position
      - print: ${tint == rgb(1, 0, 0)} ${way} ${place}
