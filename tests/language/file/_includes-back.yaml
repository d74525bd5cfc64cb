# Includes the case that includes it.
include: include-cycle-reads-each-once.yaml
vars: {theirs: 1}
