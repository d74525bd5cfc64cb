# A save before a `goto` is of the old scene, and one after it of the new.
phame: 1
scene: _level.yaml
script:
  - coins = 4
  - save_state: level
  - goto: _menu.yaml
  - save_state: menu
  - wait: 0
  - expect: title and not hero
  - lives = 0
  - load_state: level
  - wait: 0
  - expect: hero and coins == 4 and lives == 3
  - load_state: menu
  - wait: 0
  - expect: title and lives == 3
  - load_state: level
  - restart()
  - wait: 0
  - expect: hero and coins == 0
