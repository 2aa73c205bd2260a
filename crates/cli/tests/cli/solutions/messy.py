# Right, with the habits of public files: no imports, prints, a memo on the instance, deep
# recursion, another class name, a float, and a main that reads input.
class Knight:
    def __init__(self):
        self.memo = {}

    @cache
    def descend(self, depth):
        return self.descend(depth - 1) if depth else 0

    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        def need(row, col):
            if row == len(dungeon) or col == len(dungeon[0]):
                return inf
            if (row, col) not in self.memo:
                onward = min(need(row + 1, col), need(row, col + 1))
                self.memo[row, col] = max(1, (1 if onward == inf else onward) - dungeon[row][col])
            return self.memo[row, col]

        print("@dungeon 0", dungeon)
        return float(need(0, 0))


Knight().descend(50_000)
print(Knight().calculateMinimumHP(eval(input())))
