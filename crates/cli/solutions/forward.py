"""Wrong: goes forward, and keeps the route with the best low at each cell."""


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        best = {(-1, 0): (0, 0)}
        for row, cells in enumerate(dungeon):
            for col, cell in enumerate(cells):
                before = [best[at] for at in [(row - 1, col), (row, col - 1)] if at in best]
                best[row, col] = max((min(low, total + cell), total + cell) for low, total in before)
        return 1 - best[len(dungeon) - 1, len(dungeon[0]) - 1][0]
