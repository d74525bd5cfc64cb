# A record holds records, and is built by position and name together.
# ticks: 200
# out: 1 5 0 7
phame: 1
records:
  Stats: {hp: 1, armour: 0}
  Unit: {level: 0, stats as Stats: {armour: 7}}
script:
  - let a = Stats(1, armour = 5)
  - let b = Unit()
  - print: ${a.hp} ${a.armour} ${b.level} ${b.stats.armour}
