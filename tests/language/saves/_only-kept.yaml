phame: 1
kept: {best: 0}
