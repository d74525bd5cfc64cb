# status: 2
# kind: 9 yaml-needs-quotes
# kind: 12 yaml-empty-value
# error: 12 quotes
phame: 1
stage:
  - type: tilemap
    legend:
      #: {solid: true}
      o: {}
    rows:
      - ####
