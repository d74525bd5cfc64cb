# Every named ease exists and ends exactly on the value.
# ticks: 100
# out: 27
phame: 1
vars: {n: 0}
script:
  - let exact = 0
  - for: way
    in: ['in', 'out', 'in_out']
    do:
      for: curve
      in: ['quad', 'cubic', 'quart', 'sine', 'expo', 'circ', 'back', 'elastic', 'bounce']
      do:
        - n = 0.7
        - tween: {n: 0.1}
          in: 0.05
          ease: ${way}_${curve}
        - exact += 1 if n == 0.1
  - print: ${exact}
