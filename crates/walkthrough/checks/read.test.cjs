// What a pasted text is read as, with no browser.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { readGrid, toRows } = require("./script.cjs");

const BLOCK = "[[-2,-3],[5,1]]";

/** The rows that are read, or the refusal after the index of its place. */
function outcome(text) {
  try {
    return toRows(readGrid(text)).join(";");
  } catch (error) {
    if (error.at === undefined) throw error;
    return `${error.at}: ${error.message}`;
  }
}
const reads = (texts) => texts.forEach((text) => assert.equal(outcome(text), "-2,-3;5,1", text));
const refuses = (cases) => cases.forEach(([text, message]) => assert.match(outcome(text), message, `${text} gives ${outcome(text)}`));

test("one nested block is read, whatever words stand round it", () => {
  reads([
    BLOCK,
    "Input: dungeon = [[-2, -3], [5, 1]]\n",
    "dungeon = [\r\n  [-2, -3],\r\n  [5, 1],\r\n];",
    "{{-2,-3},{5,+1}}",
    "((-2, -3,), (5, 1))",
    "[[-2 -3]\n [ 5  1]]",
    "int[][] dungeon = {{-2,-3},{5,1}};",
    "int d[2][2] = {{-2,-3},{5,1}}; // 2 by 2",
    "solve(new int[][]{{-2,-3},{5,1}}, 7)",
    "new int[][]{new int[]{-2,-3}, new int[]{5,1}}",
    `let grid: [[i32; 2]; 2] = ${BLOCK};`,
    "assert_eq!(Solution::solve(vec![vec![-2, -3], vec![5, 1]]), 3);",
    `Example 1:\n\nInput: dungeon = ${BLOCK}\nOutput: 7\nExplanation: RIGHT-> DOWN (see above).`,
    `**Input:** grid = ${BLOCK}\n**Output:** 7`,
    `**Input:** ${BLOCK} **Output:** 7`,
    `输入：dungeon = ${BLOCK}\n输出：7`,
    `1) Try ${BLOCK}. It's short :)`,
    `np.array(${BLOCK}, dtype=int)`,
    `{"id": 174, "dungeon": ${BLOCK}, "expected": 3}`,
    `cases = [(${BLOCK}, 3)]`,
    `echo '${BLOCK}' | dungeon solve`,
    `// ${BLOCK} -> 3`,
    `/* ${BLOCK} */`,
    `[12] grid = ${BLOCK}\n[12] answer 3`,
    `grid = ${BLOCK}\nseen = np.zeros((2, 2))`,
  ]);
});

test("a block with an operator or a method applied to it is refused", () => {
  const wrappers = [BLOCK, `(${BLOCK})`, `np.array(${BLOCK})`, `np.array(\n${BLOCK}, dtype=int\n)`, "vec![vec![-2,-3],vec![5,1]]"];
  const before = ["-", "d = -", "2 * ", "2*", "d += ", "~", "zip(*"];
  const after = [" * 2", "*2", " + extra", " - 1", " / 2", "\n  * 2", ".T", ".reverse()", "\n  .map(f)", "[::-1]", "[0]", "'"];
  for (const block of wrappers) {
    const texts = [...before.map((text) => text + block), ...after.map((text) => block + text)];
    refuses(texts.map((text) => [text, /is applied to the grid/]));
  }
  refuses([[`d = ${BLOCK}.T`, /^19: /], [`-np.array(${BLOCK})`, /^0: /]]);
});

test("a damaged block, or one of two, is refused with its place", () => {
  refuses([
    ["[[1,2],\n[3, x]]", /^12: “x” is not a whole number/],
    ["[[x,y],[1,2]]", /^2: “x” is not a whole number/],
    ["[[1,2],[3,4]", /^12: the text ends/],
    ["[[1,2],[3,4}]", /^11: a number or “]” should come here/],
    ["[[1,2],,[3,4]]", /^7: a row in brackets/],
    ["[[1,2],\n// [3,4],\n[5,6]]", /^8: a row in brackets/],
    ["[[1,2] * 2]", /^7: a row in brackets or “]” should come here/],
    ["[[1,,2]]", /^4: the cell here is empty/],
    ["[[],[1]]", /^2: this row has no numbers/],
    ["[[1,2]],[3,4]]", /^0: a row stands outside/],
    ["[1,2],[[3,4],[5,6]]", /^6: a row stands outside/],
    ["moves = [[0,1],[1,0]]\ngrid = [[x,1],[2,3]]", /^29: this could be another grid/],
    ["1 2\n3 4\nRoute: [(0, 0), (0, 1), (1, 1)]", /^0: this could be another grid/],
    ["[1,2]\n[3,4]", /^0: a row in brackets must stand directly in another pair/],
    ["[Array(4), Array(4)]", /^6: a row in brackets must stand directly/],
  ]);
});

test("lines with one separator are read", () => {
  reads(["\uFEFF-2,-3\n5,1\n", "\n −2\t−3\n 5\t1", "  -2   -3 \n   5    1 \n\n", "-2,\t-3\n5,\t1", "-2;-3\n5;1"]);
  const texts = ["7", "1 2", "0 5", "1\n2\n", "2 2\n1 1", "1\t2\n3\t4", "1,2\n3,4"];
  assert.deepEqual(texts.map(outcome), ["7", "1,2", "0,5", "1;2", "2,2;1,1", "1,2;3,4", "1,2;3,4"]);
});

test("an empty cell is refused wherever it stands, under each separator", () => {
  refuses(["\n2\n3\n", "1\n\n3\n", "1\n2\n\n"].map((column) => [column, /the cell here is empty/]));
  for (const separator of ["\t", ",", ";"]) {
    // Each of these sets of the six cells is left out in turn.
    for (let gaps = 1; gaps < 63; gaps++) {
      const cell = (at) => ((gaps >> at) & 1 ? "" : -1 - at);
      const text = [[0, 1, 2], [3, 4, 5]].map((row) => row.map(cell).join(separator)).join("\n");
      refuses([[text, /the cell here is empty/]]);
    }
  }
});

test("other lines are refused, with their place", () => {
  refuses([
    ["", /^0: there are no numbers/],
    ["1 2\n3", /^4: this row has 1 number, but the first row has 2$/],
    ["-1 000\t5\n3\t-2 000", /^0: this cell is not one whole number/],
    ["1\u202F200 5", /^0: this cell is not one/],
    ["1,2\n3 4", /^4: this cell is not one/],
    ["1,5;2,5\n3,5;4,5", /^0: this cell is not one/],
    ["1.5 2", /^0: “1.5” is not a whole number/],
    ["1,000", /^2: .* larger number/],
    ["-1 000\n2 000", /^3: .* larger number/],
    ["-2147483648 2147483648", /^12: .* does not fit in 32 bits/],
    ["5 6\n\n3 4", /^4: this row has no numbers/],
    ["2 2\n-2 -3\n5 -9", /^0: “2 2” could be the grid's size/],
    ["2\n-2 -3\n5 -9", /^0: “2” could be the grid's size/],
    ["2 2 -2 -3 5 -9", /^0: .* size/],
    ["0\n".repeat(21), /this grid is 21×1/],
    ["0 ".repeat(21), /this grid is 1×21/],
  ]);
});
