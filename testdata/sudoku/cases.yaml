format: 1
cases:
  - {name: perfect, family: perfect, seed: 1, count: 2}
  - {name: detour, family: detour, seed: 1, count: 2}
  - {name: noise, family: noise, seed: 1, count: 2}
  # Each kind of clash alone: at the first chance, and later.
  - {name: row-clash-first, family: clash, seed: 1, set: {unit: 1, move: 2}}
  - {name: column-clash-first, family: clash, seed: 2, set: {unit: 2, move: 2}}
  - {name: box-clash-first, family: clash, seed: 3, set: {unit: 3, move: 2}}
  - {name: row-clash, family: clash, seed: 4, set: {unit: 1, move: 40}}
  - {name: column-clash, family: clash, seed: 5, set: {unit: 2, move: 17}}
  - {name: box-clash, family: clash, seed: 6, set: {unit: 3, move: 64}}
  - {name: clash-on-80, family: clash, seed: 7, set: {move: 80}}
  - {name: clash-on-81, family: clash, seed: 8, set: {move: 81}}
  # Early on, the board could be completed if the new digit replaced the old.
  - {name: overwrite-first, family: rewrite, seed: 1, set: {move: 2, change: 1}}
  - {name: overwrite-early, family: rewrite, seed: 2, set: {move: 9, change: 4}}
  - {name: overwrite-last, family: rewrite, seed: 3, set: {move: 81, change: 8}}
  - {name: same-digit-early, family: rewrite, seed: 4, set: {move: 3, change: 0}}
  - {name: same-digit-late, family: rewrite, seed: 5, set: {move: 80, change: 0}}
  # 79 is the last move that can be a mistake without breaking a rule.
  - {name: dead-end-on-79, family: dead-end, seed: 1, set: {move: 79}}
  - {name: dead-end-on-78, family: dead-end, seed: 2, set: {move: 78}}
  - {name: dead-end-late, family: dead-end, seed: 3, set: {move: 60}}
  - {name: dead-end-middle, family: dead-end, seed: 4, count: 3, set: {move: 30}}
  # The wrong digit is harmless when written, and a later move closes the way.
  - {name: dead-end-delayed, family: dead-end, seed: 7, count: 3, set: {move: 1}}
  - {name: careless, family: careless, seed: 1, count: 5}
  - {name: no-place-in-box, family: sparse-dead-end, seed: 1, set: {trap: 1}}
  - {name: two-digits-one-cell, family: sparse-dead-end, seed: 2, set: {trap: 2}}
  - {name: three-digits-two-cells, family: sparse-dead-end, seed: 3, set: {trap: 3}}
  - {name: two-digits-three-cells, family: sparse-dead-end, seed: 4, set: {trap: 4}}
  - {name: no-place-in-line, family: sparse-dead-end, seed: 5, set: {trap: 5}}
  - {name: crowded-corner, family: sparse-dead-end, seed: 6, set: {trap: 6}}
  - {name: cell-with-no-digit, family: sparse-dead-end, seed: 7, set: {trap: 7}}
  - {name: deep, family: deep-dead-end, seed: 1, set: {trap: 1}}
  - {name: deeper, family: deep-dead-end, seed: 2, count: 2, set: {trap: 2}}
  - {name: deeper-still, family: deep-dead-end, seed: 4, count: 2, set: {trap: 3}}
  - {name: deepest, family: deep-dead-end, seed: 1, count: 3, set: {trap: 4}}
