format: 1
name:
  en: Making Shapes
  ko: 모양 만들기
source:
  name: Baekjoon Online Judge
  id: 16932
  url: https://www.acmicpc.net/problem/16932
limits:
  time_limit: 2  # seconds
  memory: 512  # MiB
language_allowances: true
oracle_max_input: 8192  # bytes
