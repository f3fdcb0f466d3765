format: 1
cases:
  - {name: tiny, family: random, seed: 1, size: 18, count: 4, set: {bits: 3}}
  - {name: tiny-busy, family: busy, seed: 1, size: 25, count: 2, set: {bits: 1, order: 0}}
  - {name: tiny-extremes, family: extremes, seed: 1, size: 20, count: 3}
  - {name: tiny-cancelling, family: cancelling, seed: 1, size: 20, count: 2}
  - {name: one-element, family: random, seed: 11, set: {n: 1, m: 20, k: 20, bits: 40, order: 0}}
  - {name: two-elements, family: random, seed: 12, set: {n: 2, m: 20, k: 20, bits: 31, order: 0}}
  - {name: one-change, family: random, seed: 13, set: {n: 7, m: 1, k: 30, bits: 8, order: 0}}
  - {name: one-query, family: one-sign, seed: 1, set: {n: 7, m: 30, k: 1, order: 1}}
  - {name: queries-first, family: random, seed: 14, set: {n: 9, m: 9, k: 9, bits: 8, order: 2}}
  # Trees change their height at a power of two.
  - {name: below-power, family: edges, seed: 1, set: {n: 63, m: 150, k: 150, bits: 20, order: 0}}
  - {name: power, family: edges, seed: 2, set: {n: 64, m: 150, k: 150, bits: 33, order: 0}}
  - {name: above-power, family: edges, seed: 3, set: {n: 65, m: 150, k: 150, bits: 56, order: 0}}
  - {name: near-zero, family: random, seed: 15, set: {n: 20, m: 500, k: 500, bits: 0, order: 0}}
  - {name: busy, family: busy, seed: 11, size: 55, count: 2}
  - {name: extremes, family: extremes, seed: 11, size: 60, count: 2}
  - {name: cancelling, family: cancelling, seed: 11, size: 60, count: 2}
  - {name: negative, family: one-sign, seed: 2, size: 65, set: {negative: 1, order: 0}}
  - {name: most-operations, family: random, seed: 16, set: {n: 36, bits: 58, order: 0}}
  - {name: medium, family: random, seed: 17, set: {n: 20000, m: 2000, k: 2000, bits: 45, order: 0}}
  - {name: largest-random, family: random, seed: 18, set: {bits: 16, order: 0}}
  - {name: largest-edges, family: edges, seed: 4, set: {bits: 6, order: 0}}
  - {name: largest-power, family: edges, seed: 5, set: {n: 524288, bits: 3, order: 0}}
  - {name: above-largest-power, family: edges, seed: 6, set: {n: 524289, bits: 3, order: 1}}
  - {name: largest-positive, family: one-sign, seed: 3, set: {negative: 0, order: 0}}
  # Every value has 19 digits, so this is also the longest input.
  - {name: largest-cancelling, family: cancelling, seed: 13, set: {order: 0}}
