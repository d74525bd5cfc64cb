# key_down and key_up reach all nodes with the key's name.
# ticks: 200
# out: down f1 1
# out: up f1 7
phame: 1
stage:
  - children:
      - on:
          key_down:
            print: down ${event.key} ${tick}
          key_up:
            print: up ${event.key} ${tick}
script: {hold: f1, during: 0.1}
