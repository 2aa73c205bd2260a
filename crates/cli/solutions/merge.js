// Wrong: merges the neighbours' lists of states as if they stayed sorted by low.

const NONE = { low: -Infinity, sum: -Infinity };

/** @param {number[][]} dungeon @returns {number} */
function calculateMinimumHP(dungeon) {
  const lists = dungeon[0].map((_, col) => (col === 0 ? [{ low: Infinity, sum: 0 }] : []));
  for (const cells of dungeon) {
    cells.forEach((cell, col) => {
      const [above, left, kept] = [lists[col], lists[col - 1] ?? [], []];
      for (let i = 0, j = 0; i < above.length || j < left.length; ) {
        const low = Math.max((above[i] ?? NONE).low, (left[j] ?? NONE).low);
        const take = (state) => (state?.low === low ? state : NONE);
        const [a, b] = [take(above[i]), take(left[j])];
        i += a !== NONE;
        j += b !== NONE;
        const sum = Math.max(a.sum, b.sum) + cell;
        if (sum > (kept.at(-1) ?? NONE).sum) kept.push({ low: Math.min(low, sum), sum });
      }
      lists[col] = kept;
    });
  }
  return Math.max(1, 1 - Math.max(...lists.at(-1).map((state) => state.low)));
}
