format: 1
cases:
  - {name: tiny, family: random, seed: 1, size: 20, count: 6}
  - {name: small, family: random, seed: 11, size: 40, count: 4}
  # The only cell that gives the answer is in each corner, on each side, and inside.
  - {name: top-left, family: solid, seed: 1, set: {n: 3, m: 5, row: 1, column: 1, flips: 0}}
  - {name: top-right, family: solid, seed: 1, set: {n: 5, m: 3, row: 1, column: 3, flips: 0}}
  - {name: bottom-left, family: solid, seed: 1, set: {n: 4, m: 6, row: 4, column: 1, flips: 0}}
  - {name: bottom-right, family: solid, seed: 1, set: {n: 6, m: 4, row: 6, column: 4, flips: 0}}
  - {name: top, family: junction, seed: 1, set: {n: 5, m: 8, row: 1, column: 4, flips: 0}}
  - {name: bottom, family: junction, seed: 1, set: {n: 5, m: 8, row: 5, column: 5, flips: 0}}
  - {name: left, family: junction, seed: 1, set: {n: 8, m: 5, row: 4, column: 1, flips: 0}}
  - {name: right, family: junction, seed: 1, set: {n: 8, m: 5, row: 5, column: 5, flips: 0}}
  - {name: inside, family: junction, seed: 1, set: {n: 9, m: 12, row: 4, column: 7, flips: 0}}
  - {name: last-cell-alone, family: lone, seed: 1, set: {n: 4, m: 7, row: 4, column: 7, flips: 0}}
  - {name: rings-in-reach, family: rings, seed: 1, set: {n: 11, m: 14, gap: 1, flips: 0}}
  - {name: rings-out-of-reach, family: rings, seed: 1, set: {n: 14, m: 11, gap: 2, flips: 0}}
  - {name: chequerboard, family: chequerboard, seed: 1, size: 40, count: 2}
  - {name: snake, family: snake, seed: 1, size: 45, count: 2}
  - {name: comb, family: comb, seed: 1, size: 45, count: 2}
  - {name: two-rows, family: random, seed: 21, set: {n: 2, m: 1000, density: 75}}
  - {name: two-columns, family: random, seed: 22, set: {n: 1000, m: 2, density: 75}}
  - {name: sparse, family: random, seed: 23, set: {n: 70, m: 110, density: 25}}
  - {name: medium, family: random, seed: 24, set: {n: 120, m: 90, density: 55}}
  - {name: wide, family: random, seed: 25, set: {n: 100, m: 1000, density: 62}}
  - {name: tall, family: random, seed: 26, set: {n: 1000, m: 100, density: 62}}
  - {name: largest-snake, family: snake, seed: 3, set: {upright: 0, flips: 0}}
  - {name: largest-comb, family: comb, seed: 3, set: {upright: 1, flips: 0}}
  - {name: largest-solid, family: solid, seed: 2, set: {row: 1000, column: 1000, flips: 0}}
  - {name: largest-lone, family: lone, seed: 2, set: {row: 1000, column: 1000, flips: 0}}
  - {name: largest-chequerboard, family: chequerboard, seed: 3, set: {flips: 0}}
  # The answer comes from shapes that are found after hundreds of thousands of others.
  - {name: largest-flawed-chequerboard, family: chequerboard, seed: 4, set: {flips: 3}}
  - {name: largest-junction, family: junction, seed: 2, set: {row: 600, column: 450, flips: 0}}
  # Near this density the shapes are at their most tangled.
  - {name: largest-random, family: random, seed: 27, set: {density: 59}}
