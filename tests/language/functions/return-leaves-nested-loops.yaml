# return ends the function from any depth.
# ticks: 200
# out: [2, 3]
phame: 1
functions:
  factors(n):
    - for: a
      in: range(2, n)
      do:
        for: b
        in: range(2, n)
        do: return vec2(a, b) if a * b == n
    - return vec2(1, n)
script:
  print: ${factors(6)}
