format: 1
name:
  en: Ledger
  ko: 가계부 (Hard)
source:
  name: Baekjoon Online Judge
  id: 12837
  url: https://www.acmicpc.net/problem/12837
limits:
  time_limit: 1  # seconds
  memory: 512  # MiB
language_allowances: true
oracle_max_input: 65536  # bytes
