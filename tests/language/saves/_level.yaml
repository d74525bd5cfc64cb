phame: 1
vars: {coins: 0}
kept: {lives: 3}
events: {rang: {}}
prefabs:
  Coin:
    vars: {worth: 5}
    functions:
      spin_round():
        - {tween: {rotation: 6}, in: 0.5}
stage:
  - {type: quad, id: hero, velocity_x: 60}
script:
  - {if: false, then: {goto: _menu.yaml}}
