# cancel_scripts cancels only the node's own coroutines.
# ticks: 200
# out: child lives
phame: 1
stage:
  - id: holder
    script: [wait: 0.5, print: must not run]
    children:
      - script: [wait: 0.5, print: child lives]
script: [wait: 0.1, holder.cancel_scripts()]
