# From the title screen to victory and back, with a new key for firing and a pause on the way.
phame: 1
scene: ../main.yaml
seed: 2
script:
  - click: first(TitleMenu).settings
  - wait: 0.1
  - click: first(OptionsMenu).fire_key
  - wait: 0.1
  - press: left_ctrl
  - wait: 0.1
  - press: escape
  - wait: 0.1
  - click: first(TitleMenu).play
  - hold: left_ctrl
  - go:
      loop: # slip sideways away from what is near and drift back to the middle
        - until: not paused
        - let push = (field / 2 - player.position) / 300
        - for: hazard
          in: Hazard
          do:
            - let away = player.position - (hazard.position + hazard.velocity * 0.25)
            - let gap = max(length(away) - hazard.width / 4, 1)
            - push += normalize(away + vec2(-away.y, away.x) * 0.5) * (110 / gap) ** 3
        - let least = 0.4 * length(push)
        - {if: push.x < -least, then: {hold: left}, else: {release: left}}
        - {if: push.x > least, then: {hold: right}, else: {release: right}}
        - {if: push.y < -least, then: {hold: up}, else: {release: up}}
        - {if: push.y > least, then: {hold: down}, else: {release: down}}
        - wait: 0.05
  - {timeout: 120, do: {until: wave == 5}, else: {expect: false}}
  - press: escape
  - wait: 1
  - expect: paused
  - press: enter
  - {timeout: 200, do: {until: ending.visible}, else: {expect: false}}
  - expect: player and best == score
  - press: enter
  - wait: 0.1
  - expect: first(TitleMenu) and score == 0 and best > 20000
