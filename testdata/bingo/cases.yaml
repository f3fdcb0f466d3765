format: 1
cases:
  # The smallest answers and the largest.
  - {name: earliest, family: earliest, seed: 1, count: 4}
  - {name: thirteen, family: earliest, seed: 5, set: {answer: 13}}
  - {name: latest, family: latest, seed: 1, count: 10}
  # Each line decides one game, so a program that overlooks any line fails.
  - {name: row-1, family: line, seed: 1, set: {line: 1}}
  - {name: row-2, family: line, seed: 2, set: {line: 2}}
  - {name: row-3, family: line, seed: 3, set: {line: 3}}
  - {name: row-4, family: line, seed: 4, set: {line: 4}}
  - {name: row-5, family: line, seed: 5, set: {line: 5}}
  - {name: column-1, family: line, seed: 6, set: {line: 6}}
  - {name: column-2, family: line, seed: 7, set: {line: 7}}
  - {name: column-3, family: line, seed: 8, set: {line: 8}}
  - {name: column-4, family: line, seed: 9, set: {line: 9}}
  - {name: column-5, family: line, seed: 10, set: {line: 10}}
  - {name: diagonal, family: line, seed: 11, count: 2, set: {line: 11}}
  - {name: antidiagonal, family: line, seed: 13, count: 2, set: {line: 12}}
  # The corners, where three lines meet, and the centre, where four do.
  - {name: top-left, family: cell, seed: 1, set: {cell: 1}}
  - {name: top-right, family: cell, seed: 2, set: {cell: 5}}
  - {name: bottom-left, family: cell, seed: 3, set: {cell: 21}}
  - {name: bottom-right, family: cell, seed: 4, set: {cell: 25}}
  - {name: centre, family: centre, seed: 1, count: 4}
  # The count of lines is never exactly three.
  - {name: jump-to-four, family: jump, seed: 1, count: 4, set: {lines: 4}}
  - {name: jump-to-five, family: jump, seed: 5, count: 2, set: {lines: 5}}
  - {name: jump-to-six, family: jump, seed: 7, set: {lines: 6}}
  - {name: random, family: random, seed: 1, count: 10}
