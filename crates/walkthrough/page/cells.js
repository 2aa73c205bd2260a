// What every way of giving a grid must meet: a paste, a link, or typing in a cell.

/** @typedef {{text: string, at: number}} Piece A part of a text, and where it starts. */
/** @typedef {{cells: number[], at: number, name?: string}} Row */

const MAX_SIDE = 20;
const LIMIT = `the page takes grids up to ${MAX_SIDE}×${MAX_SIDE}`;

/** Why a text is no grid, and where in it the fault starts. */
class Unreadable extends Error {
  /** @param {number} at @param {string} message */
  constructor(at, message) {
    super(message);
    this.at = at;
  }
}

/** @param {Piece} piece @param {string} [where] Words that place it. @throws {Unreadable} */
function readCell({ text, at }, where = "") {
  const [word, start] = [text.trim(), at + Math.max(0, text.search(/\S/))];
  if (word === "") throw new Unreadable(at, `the cell${where || " here"} is empty`);
  const shown = `“${word.replace(/\s/g, " ").replace(/\p{C}/gu, "�").replace(/(?<=^.{24}).+/, "…")}”${where}`;
  if (!/^[-+−–]?\d+$/.test(word)) throw new Unreadable(start, `${shown} is not a whole number`);
  // The page itself shows a true minus sign, and word processors put in a dash.
  const cell = Number(word.replace(/^[−–]/, "-"));
  if (cell !== (cell | 0)) throw new Unreadable(start, `${shown} does not fit in 32 bits`);
  return cell | 0;
}

/** @param {Row[]} rows @throws {Unreadable} */
function rectangle(rows) {
  const cols = rows[0].cells.length;
  for (const { cells, at, name = "this row" } of rows)
    if (cells.length !== cols) throw new Unreadable(at, `${name} has ${counted(cells.length, "number")}, but the first row has ${cols}`);
  if (Math.max(rows.length, cols) > MAX_SIDE) throw new Unreadable(rows[0].at, `this grid is ${rows.length}×${cols}, and ${LIMIT}`);
  return fromRows(rows.map((row) => row.cells));
}
