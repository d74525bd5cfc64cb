# Arrows point at coins off the screen, a tumble leads back to the last lantern, and the map stops the game.
phame: 1
scene: ../main.yaml
script:
  - wait: 0.5
  - let shown = 0
  - for: arrow
    in: Arrow
    do:
      - continue if arrow.alpha == 0
      - shown += 1
      - expect: arrow.coin.x > view.view.x + view.view.width and arrow.x > hud.width - 16 and abs(arrow.rotation) < 0.5
  - expect: shown > 0 and count(Arrow) == count(Coin)
  - fox.position = first(Coin).position
  - wait: 0.1
  - expect: coins > 0 and count(Arrow) == count(Coin)

  - fox.position = first(Lantern).position
  - wait: 0.1
  - repeat: 3 # water, spikes and a beetle
    as: i
    do:
      - fox.position = [vec2(512, 280), vec2(672, 250), first(Beetle).position][i]
      - {timeout: 1, do: {until: not fox.alive}, else: {expect: false}}
      - until: fox.alive
      - expect: tumbles == i + 1 and fox.position == first(Lantern).position

  - let beetle = first(Beetle)
  - fox.position = beetle.position - vec2(0, 20)
  - wait: 0.45
  - expect: not beetle and fox.alive

  - press: p
  - wait: 0.1
  - let at = fox.position
  - {hold: right, during: 0.5}
  - expect: paused and fox.position == at
