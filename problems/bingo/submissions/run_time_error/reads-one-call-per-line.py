card = [list(map(int, input().split())) for _ in range(5)]
calls = [int(input()) for _ in range(25)]

lines = [set(row) for row in card]
lines += [set(column) for column in zip(*card)]
lines.append({card[i][i] for i in range(5)})
lines.append({card[i][4 - i] for i in range(5)})

called = set()
for number in calls:
    called.add(number)
    if sum(line <= called for line in lines) >= 3:
        print(len(called))
        break
