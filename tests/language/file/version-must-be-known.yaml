# A later format is refused.
# ticks: 200
# status: 2
# kind: 5 bad-version
phame: 2
