format: 1
name:
  en: Colour Balls
  ko: 컬러볼
source:
  name: Baekjoon Online Judge
  id: 10800
  url: https://www.acmicpc.net/problem/10800
limits:
  time_limit: 1  # seconds
  memory: 256  # MiB
language_allowances: true
oracle_max_input: 32768  # bytes
