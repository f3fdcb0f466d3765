format: 1
name:
  en: Bingo
  ko: 빙고
source:
  name: Baekjoon Online Judge
  id: 2578
  url: https://www.acmicpc.net/problem/2578
limits:
  time_limit: 1
  memory: 128
language_allowances: true
oracle_max_input: 4096
