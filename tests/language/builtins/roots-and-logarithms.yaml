# sqrt, exp and the natural log.
# ticks: 200
# out: 12 1 0 2.71828 2.30259
phame: 1
script:
  print: ${sqrt(144)} ${exp(0)} ${log(1)} ${exp(1):.5f} ${log(10):.5f}
