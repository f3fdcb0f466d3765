import sys

input = sys.stdin.readline


def main():
    n = int(input())
    buckets = [[] for _ in range(2001)]
    for index in range(n):
        colour, size = map(int, input().split())
        buckets[size].append((index, colour))

    answer = [0] * n
    by_colour = [0] * (n + 1)
    total = 0
    for size, bucket in enumerate(buckets):
        for index, colour in bucket:
            answer[index] = total - by_colour[colour]
        for _, colour in bucket:
            by_colour[colour] += size
        total += size * len(bucket)
    print("\n".join(map(str, answer)))


main()
