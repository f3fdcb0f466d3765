format: 1
name:
  en: Sudoku
  ko: 스도쿠
source:
  name: Baekjoon Online Judge
  id: 1840
  url: https://www.acmicpc.net/problem/1840
limits:
  time_limit: 2
  memory: 128
language_allowances: true
oracle_max_input: 486
