format: 1
name:
  en: Cubing
  ko: 큐빙
source:
  name: Baekjoon Online Judge
  id: 5373
  url: https://www.acmicpc.net/problem/5373
limits:
  time_limit: 1
  memory: 128
language_allowances: true
oracle_max_input: 300504
