# Holds a mistake on its third line.
vars:
  broken: nowhere + 1
