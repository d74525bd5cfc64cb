# Each power ease a quarter of the way through.
# ticks: 200
# out: 64 16 4 112 148 175 32 16 8
phame: 1
window: {tick_rate: 8}
vars: {a: 0, b: 0, c: 0, d: 0, e: 0, f: 0, g: 0, h: 0, i: 0}
script:
  - go: {tween: {a: 256}, in: 1, ease: linear}
  - go: {tween: {b: 256}, in: 1, ease: in_quad}
  - go: {tween: {c: 256}, in: 1, ease: in_cubic}
  - go: {tween: {d: 256}, in: 1, ease: out_quad}
  - go: {tween: {e: 256}, in: 1, ease: out_cubic}
  - go: {tween: {f: 256}, in: 1, ease: out_quart}
  - go: {tween: {g: 256}, in: 1, ease: in_out_quad}
  - go: {tween: {h: 256}, in: 1, ease: in_out_cubic}
  - go: {tween: {i: 256}, in: 1, ease: in_out_quart}
  - wait: 0.25
  - print: ${a} ${b} ${c} ${d} ${e} ${f} ${g} ${h} ${i}
