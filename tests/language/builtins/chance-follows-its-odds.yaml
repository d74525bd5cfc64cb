# chance(0) never holds, chance(1) always, and others in proportion.
# ticks: 200
# out: true
phame: 1
script:
  - let hits = 0
  - repeat: 4000
    do:
      - let never = chance(0)
      - let always = chance(1)
      - expect: always and not never
      - hits += 1 if chance(0.25)
  - print: ${hits > 850 and hits < 1150}
