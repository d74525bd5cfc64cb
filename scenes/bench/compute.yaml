# One script works out a Mandelbrot grid on every tick.
phame: 1
include: _common.yaml
vars: {n: 64, total: 0}
functions:
  passes(cr, ci):
    - let zr = 0
    - let zi = 0
    - repeat: 100
      as: pass
      do:
        - let rr = zr * zr
        - let ii = zi * zi
        - return pass if rr + ii > 4
        - zi = 2 * zr * zi + ci
        - zr = rr - ii + cr
    - return 100
  check(): return total
script:
  loop:
    - wait: 0
    - repeat: n
      as: row
      do:
        - let ci = 2.5 * row / n - 1.25
        - repeat: n
          as: column
          do: total += passes(2.5 * column / n - 2 + tick / 4096, ci)
