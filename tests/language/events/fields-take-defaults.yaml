# Fields that with leaves out take their defaults, and to defaults to self.
# ticks: 200
# out: 1 fire true
phame: 1
events:
  hit: {damage: 1, kind: 'blunt'}
stage:
  - on:
      hit:
        print: ${event.damage} ${event.kind} ${event.target == self}
    script: {emit: hit, with: {kind: fire}}
