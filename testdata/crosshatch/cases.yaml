format: 1
cases:
  - {name: empty, family: puzzle, seed: 1, set: {givens: 0}}
  - {name: one-given, family: puzzle, seed: 2, set: {givens: 1}}
  # With no extra digits, the repeat is the only reason for ERROR.
  - {name: twice-in-first-row, family: duplicate, seed: 1, set: {unit: 1, digit: 1, extra: 0}}
  - {name: twice-in-first-column, family: duplicate, seed: 2, set: {unit: 10, digit: 1, extra: 0}}
  - {name: twice-in-last-column, family: duplicate, seed: 3, set: {unit: 18, digit: 9, extra: 0}}
  - {name: twice-in-first-box, family: duplicate, seed: 4, set: {unit: 19, digit: 1, extra: 0}}
  - {name: twice-in-side-box, family: duplicate, seed: 5, set: {unit: 24, digit: 5, extra: 0}}
  - {name: twice-in-last-box, family: duplicate, seed: 6, set: {unit: 27, digit: 9, extra: 0}}
  - {name: duplicate, family: duplicate, seed: 7, count: 3}
  - {name: first-box-blocked, family: blocked-box, seed: 1, set: {box: 1, digit: 1, extra: 0}}
  - {name: last-box-blocked, family: blocked-box, seed: 2, set: {box: 9, digit: 9, extra: 0}}
  - {name: blocked-box, family: blocked-box, seed: 3, count: 2}
  - {name: collision-in-row, family: collision, seed: 1, set: {line: 9}}
  - {name: collision-in-column, family: collision, seed: 2, set: {line: 10}}
  # A line with no place for a digit is no contradiction.
  - {name: blocked-row, family: blocked-line, seed: 1, count: 2, set: {line: 1, extra: 0}}
  - {name: blocked-column, family: blocked-line, seed: 3, count: 2, set: {line: 18, extra: 0}}
  - {name: scatter, family: scatter, seed: 1, count: 4}
  - {name: puzzle, family: puzzle, seed: 3, count: 2, set: {givens: 28}}
  - {name: stuck, family: stuck, seed: 1, count: 5}
  - {name: chain, family: chain, seed: 1, count: 3}
  - {name: late-error, family: late-error, seed: 1, count: 6}
  - {name: one-gap, family: puzzle, seed: 5, set: {givens: 80}}
  - {name: full, family: puzzle, seed: 6, set: {givens: 81}}
  - {name: swap-in-row, family: swapped, seed: 1, count: 2, set: {line: 1}}
  - {name: swap-in-column, family: swapped, seed: 3, count: 2, set: {line: 18}}
