// Reads a pasted grid: one block of nested brackets among any words, or else lines of numbers with
// one separator. It refuses anything else rather than guess.

/** A lone no-break space is none of these, since it marks the thousands in "1 200". */
const SPACE = /[ \t\n]|\s(?=\s)/;

/** Two opening brackets, then a number or a list. `zeros((3, 4))` is a call, and `[[Int]]` a type. */
const BLOCK_START = /(?:[[{]|(?<![\w>!])\()\s*[[{(](?:\s*[-+−–]?[\d\]]|[^[\]{}()]*,)/;

/** As in `-[[1]]`, `grid += [[1]]` and `2 * np.array([[1]])`, but not the mark of a comment. */
const OPERATOR_BEFORE = /(?<!\/\**)(?!\/[/*])[-+−–*/%@~^×]=?[ \t]*(?:[\w.:!]*\(\s*)*$/;

/** After a block, or a call that holds it: `* 2` but not `// 2` or `-> 2`; the same on the next line; `.T`; `[0]`; `'`. */
const OPERATOR_AFTER = /^((?:(?:,[^()]*|\s*)\))*)(?:[ \t]*(?!\/[/*])[-+−–*/%@^×]+[ \t]*-?[\w[(]|\s*[-+*/] *\d|\s*\.[\p{L}_*]|[['])/u;

/** @param {string} text @returns {Grid} @throws {Unreadable} */
function readGrid(text) {
  if (!/\d/.test(text)) throw new Unreadable(0, "there are no numbers");
  // A type before a bracket, as in `vec![` and `new int[]{`, says nothing about the cells.
  const bare = blanked(text, /\b(?:\w+!|new *\w*(?:\[\])+ *)(?=[[{])/g);
  const [block, list] = [bare.search(BLOCK_START), bare.search(/[[{(]\s*[-+−–]?\d/)];
  if (block < 0 && list >= 0) throw new Unreadable(list, "a row in brackets must stand directly in another pair, as in [[1,2],[3,4]]");
  return rectangle(block < 0 ? lineRows(text) : blockRows(bare, block));
}

/** The text with spaces in place of each match, so that all else keeps its place. @param {string} text @param {RegExp} pattern */
function blanked(text, pattern) {
  return text.replace(pattern, (found) => " ".repeat(found.length));
}

/** @param {string} text @param {number} start The block's first bracket. */
function blockRows(text, start) {
  /** @type {Row[]} */
  const rows = [];
  let rest = text.slice(start + 1).trimStart();
  const here = () => text.length - rest.length;
  /** @param {string} opener @param {string} orElse */
  const close = (opener, orElse) => {
    const closer = "]})"["[{(".indexOf(opener)];
    if (rest === "") throw new Unreadable(here(), "the text ends before its brackets are closed");
    if (rest[0] !== closer) throw new Unreadable(here(), `${orElse} or “${closer}” should come here`);
    rest = rest.slice(1);
  };
  for (let found; (found = /^([[{(])([^[\]{}()]*)/.exec(rest)); rest = rest.replace(/^\s*[,;]?\s*/, "")) {
    const row = { text: found[2].replace(/,\s*$/, ""), at: here() + 1 };
    rest = rest.slice(found[0].length);
    close(found[1], "a number");
    rows.push(readRow(row, row.text.includes(",") ? /,/ : SPACE));
  }
  close(text[start], "a row in brackets");
  refuseSurroundings(text, start, here());
  return rows;
}

/** Refuses a block that may not be the grid that was meant. @param {string} text @param {number} start @param {number} end */
function refuseSurroundings(text, start, end) {
  // The stars round a bold word of Markdown multiply nothing.
  const [before, after] = [text.slice(0, start), text.slice(end)].map((words) => blanked(words, /\*\*\p{L}[^*\n]*\*\*/gu));
  const [first, last] = [OPERATOR_BEFORE.exec(before), OPERATOR_AFTER.exec(after)];
  // A quote transposes, unless it closes one.
  if (first || (last && !(last[0].endsWith("'") && before.includes("'"))))
    throw new Unreadable(first?.index ?? end + (last?.[1].length ?? 0), "an operator is applied to the grid here, and the page runs no code; paste the result");
  // One bracket too many, as in `[[1,2]],[3,4]]`. But `[12] done` is a line of a log.
  if (/\d\s*[\]})]\s*,\s*$/.test(before) || /^[\s,]*[[{(][-+−–\d\s,]+[\]})](?![ \t]*\p{L})/u.test(after))
    throw new Unreadable(start, "a row stands outside the brackets that start here");
  const twoLinesOfNumbers = /^(?: *[-+−–]?\d+(?:[ \t,;]+[-+−–]?\d+)+ *(?:\n|$)){2}/m;
  const words = before.padEnd(end, ")") + after;
  const other = Math.max(words.search(BLOCK_START), words.search(twoLinesOfNumbers));
  if (other >= 0) throw new Unreadable(other, "this could be another grid; paste only one");
}

/** @param {string} text */
function lineRows(text) {
  // The first that the text has. A tab after a comma only pads.
  const separator = [/(?<![,;])\t/, /;/, /,/].find((separator) => separator.test(text)) ?? SPACE;
  const lines = split({ text: text.replace(/\n$/, ""), at: 0 }, /\n/);
  // In a single column a blank line is an empty cell, even at either end.
  if (separator === SPACE && !lines.some((line) => SPACE.test(line.text.trim()))) return lines.map((line) => readRow(line, /,/));
  const isFilled = (/** @type {Piece} */ line) => /[^ ]/.test(line.text);
  const rows = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1).map((line) => readRow(line, separator));
  // A contest's input starts with its size: "2 3" before six numbers, or "3" before nine.
  const size = rows[0].cells.length <= 2 || rows.length === 1 ? rows[0].cells.slice(0, 2) : [];
  const rest = rows.flatMap((row) => row.cells).length - size.length;
  if (separator === SPACE && size[0] > 0 && rest > 0 && size[0] * size[size.length - 1] === rest)
    throw new Unreadable(rows[0].at, `“${size.join(" ")}” could be the grid's size; remove it, or if it is a row, use commas in place of spaces`);
  return rows;
}

/** @param {Piece} piece @param {RegExp} separator It matches one character. @returns {Piece[]} */
function split({ text, at }, separator) {
  return text.split(separator).map((part) => {
    const piece = { text: part, at };
    at += part.length + 1;
    return piece;
  });
}

/** @param {Piece} row @param {RegExp} separator @returns {Row} */
function readRow(row, separator) {
  const words = split(row, separator).filter((word) => separator !== SPACE || word.text.trim() !== "");
  if (words.length === 0) throw new Unreadable(row.at, "this row has no numbers");
  const mixed = words.find((word) => /\d[\s,;]+[-+−–]?\d/.test(word.text));
  if (mixed) throw new Unreadable(mixed.at, "this cell is not one whole number; use one separator, and none inside a number");
  // As in "1,000" and "1 000".
  const thousands = words.slice(1).find((word) => /^0\d\d$/.test(word.text));
  if (thousands) throw new Unreadable(thousands.at, "this may be the end of a larger number; write that with digits only");
  return { cells: words.map((word) => readCell(word)), at: row.at };
}
