"""Right: goes backward, and keeps what each cell needs."""


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> float:
        needs = [float("inf")] * (len(dungeon[0]) + 1)
        needs[-2] = 1
        for cells in reversed(dungeon):
            for col in reversed(range(len(cells))):
                needs[col] = max(1, min(needs[col], needs[col + 1]) - cells[col])
        return needs[0]
