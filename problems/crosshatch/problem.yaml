format: 1
name:
  en: Cross-hatching
  ko: 스도쿠 풀기
source:
  name: Baekjoon Online Judge
  id: 2955
  url: https://www.acmicpc.net/problem/2955
limits:
  time_limit: 1
  memory: 128
language_allowances: true
oracle_max_input: 90
