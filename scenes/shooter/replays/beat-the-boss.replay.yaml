# A bot wins with the player's own keys and three lives, through every wave and both halves of the boss fight.
phame: 1
scene: ../main.yaml
seed: 2
script:
  - press: enter
  - hold: fire
  - go:
      loop: # slip sideways away from what is near and drift back to the middle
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
  - timeout: 120
    do:
      until: first(Boss)
    else: {expect: false}
  - expect: wave == 5 and score == 100 * 100 + 18 * 200 + 11 * 300
  - let boss = first(Boss)
  - {timeout: 60, do: {until: boss.spin < 0}, else: {expect: false}}
  - expect: boss.hp <= 100
  - {timeout: 60, do: {until: ending.visible}, else: {expect: false}}
  - expect: player and not boss and score >= 21900 and best == score
