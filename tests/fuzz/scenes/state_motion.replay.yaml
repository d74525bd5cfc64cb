phame: 1
scene: state_motion.yaml
script:
  - load_state: input
  - wait: 0.3
  - save_state: again
  - load_state: again
  - wait: 1
