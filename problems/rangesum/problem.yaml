format: 1
name:
  en: Range Sums
  ko: 구간 합 구하기
source:
  name: Baekjoon Online Judge
  id: 2042
  url: https://www.acmicpc.net/problem/2042
limits:
  time_limit: 2  # seconds
  memory: 256  # MiB
language_allowances: true
oracle_max_input: 65536  # bytes
