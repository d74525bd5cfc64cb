# status: 1
# kind: 6 run-limit
phame: 1
script:
  - loop:
      - save_state: again
