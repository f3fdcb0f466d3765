format: 1
cases:
  - {name: three-moves, family: random, seed: 1, count: 2, set: {cases: 20, moves: 3}}
  - {name: short, family: short, seed: 1, count: 3}
  - {name: one-axis, family: one-axis, seed: 1, set: {cases: 30, moves: 7}}
  - {name: one-direction, family: one-direction, seed: 1, set: {cases: 30, moves: 8}}
  - {name: undo, family: undo, seed: 1, set: {cases: 20, moves: 10}}
  - {name: undo-but-one, family: undo, seed: 2, set: {cases: 20, moves: 11}}
  - {name: runs, family: runs, seed: 1, set: {cases: 30, moves: 20}}
  - {name: periodic, family: periodic, seed: 1, set: {cases: 30, moves: 24}}
  - {name: most-cases, family: random, seed: 3, set: {cases: 100, moves: 1}}
  - {name: most-moves, family: random, seed: 4, set: {cases: 1, moves: 1000}}
  - {name: medium, family: random, seed: 5, size: 60, count: 3}
  - {name: uneven, family: uneven, seed: 1, count: 2}
  - {name: long-one-axis, family: one-axis, seed: 2, set: {cases: 20, moves: 1000}}
  - {name: long-undo, family: undo, seed: 3, set: {cases: 20, moves: 1000}}
  # Anticlockwise moves cost most programs three turns each.
  - {name: largest-one-direction, family: one-direction, seed: 2}
  - {name: largest-runs, family: runs, seed: 2}
  - {name: largest-periodic, family: periodic, seed: 2}
  - {name: largest, family: random, seed: 8}
