# A scene that only a function of a replay goes to.
phame: 1
stage: [{id: bear}]
