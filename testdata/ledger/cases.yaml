format: 1
cases:
  - {name: tiny, family: random, seed: 1, size: 18, count: 4}
  - {name: tiny-balanced, family: balanced, seed: 1, size: 25, count: 2}
  - {name: tiny-busy, family: busy, seed: 1, size: 25, count: 2}
  - {name: one-day, family: random, seed: 11, set: {n: 1, q: 40}}
  - {name: two-days, family: random, seed: 12, set: {n: 2, q: 40}}
  - {name: three-days, family: random, seed: 13, set: {n: 3, q: 60}}
  - {name: only-queries, family: random, seed: 14, set: {n: 9, q: 20, queries: 100}}
  - {name: one-query, family: random, seed: 15, set: {n: 9, q: 20, queries: 0}}
  # Trees change their height at a power of two.
  - {name: below-power, family: edges, seed: 1, set: {n: 63, q: 300}}
  - {name: power, family: edges, seed: 2, set: {n: 64, q: 300}}
  - {name: above-power, family: edges, seed: 3, set: {n: 65, q: 300}}
  - {name: every-range, family: random, seed: 16, set: {n: 36, q: 3000}}
  - {name: balanced, family: balanced, seed: 11, size: 60, count: 2}
  - {name: one-sign, family: one-sign, seed: 1, size: 50, count: 2}
  - {name: diary, family: diary, seed: 1, size: 55, count: 2}
  - {name: medium, family: random, seed: 21, size: 70, count: 2}
  - {name: largest-power, family: edges, seed: 4, set: {n: 524288, q: 3000}}
  - {name: above-largest-power, family: edges, seed: 5, set: {n: 524289, q: 3000}}
  - {name: largest-wide, family: wide, seed: 1, set: {queries: 60}}
  - {name: largest-random, family: random, seed: 31, set: {queries: 50}}
  - {name: largest-edges, family: edges, seed: 6}
  - {name: largest-income, family: one-sign, seed: 3, set: {spending: 0, queries: 0}}
  - {name: largest-spending, family: one-sign, seed: 4, set: {spending: 1, queries: 5}}
  - {name: largest-diary, family: diary, seed: 3, set: {backwards: 0, queries: 50}}
  - {name: largest-only-queries, family: wide, seed: 2, set: {queries: 100}}
  - {name: most-on-one-day, family: one-sign, seed: 5, set: {n: 1, spending: 0, queries: 1}}
