// Changing the grid: a cell, a row or a column, or a random grid.

/** Small enough to add in one's head, and more losses than gains, so that the far cells count. */
const RANDOM_CELLS = { least: -9, most: 6 };

/** The grid as it was before the cell that is being typed in was changed. @type {Grid | null} */
let untyped = null;

/** @param {boolean} on */
function setEditing(on) {
  editing = on;
  cursor = { row: MAX_SIDE, col: MAX_SIDE };
  // The address is spelled out, so that typing which is undone can be seen to leave it the same.
  choose({}, "replace");
}

/** Takes another grid altogether, so the reader's route starts again. @param {Grid} grid */
function replaceGrid(grid) {
  [typing, untyped, zoom] = [null, null, null];
  choose({ grid, moves: "" }, "push");
  notify("");
}

/** Adds a row or column of zeros after the cursor's, or removes the cursor's. @param {"row" | "col"} side @param {1 | -1} change */
function resize(side, change) {
  const [rows, index] = [toRows(choices.grid), cursor[side]];
  const count = (side === "row" ? choices.grid.rows : choices.grid.cols) + change;
  if (count < 1) return notify("A grid needs at least one row and one column.");
  if (count > MAX_SIDE) return notify(`There is no room: ${LIMIT}.`);
  /** @type {<T>(list: T[], added: T) => void} */
  const alter = (list, added) => void (change > 0 ? list.splice(index + 1, 0, added) : list.splice(index, 1));
  if (side === "row") alter(rows, Array(choices.grid.cols).fill(0));
  else for (const row of rows) alter(row, 0);
  if (change > 0) cursor[side]++;
  choose({ grid: fromRows(rows) }, "push");
  followOnBoard(boardCells[cursor.row * choices.grid.cols + cursor.col]);
}

/** The cell of an event in one of the board's inputs. @param {{target: EventTarget | null}} event */
function inputOf({ target }) {
  if (!(target instanceof HTMLInputElement)) return null;
  return { input: target, at: boardCells.findIndex((cell) => cell.contains(target)) };
}

/**
 * The grid with a cell as it is typed; or, while that is no number, the grid as it was and the reason.
 * @param {Grid} grid @param {number} at @param {string} text
 */
function typedInto(grid, at, text) {
  try {
    const cell = readCell({ text, at: 0 }, ` at ${place(grid, at)}`);
    return { grid: { ...grid, cells: grid.cells.with(at, cell) }, fault: "" };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { grid, fault: `The cell is still ${signed(grid.cells[at])}: ${error.message}.` };
  }
}

// The views follow each key, and Back undoes all that was typed in a cell.
board.addEventListener("input", (event) => {
  const found = inputOf(event);
  if (!found) return;
  typing = found.input;
  typing.setCustomValidity("");
  notify("");
  const { grid } = typedInto(untyped ?? choices.grid, found.at, typing.value);
  if (cellsText(grid) === cellsText(choices.grid)) return;
  const address = untyped ? "replace" : "push";
  untyped ??= choices.grid;
  choose({ grid }, address);
});

/** Ends the typing in a cell, which then shows its number again. If it was refused, it is marked until it is typed in again. */
function finishTyping() {
  const found = inputOf({ target: typing });
  if (!found) return;
  const { fault } = typedInto(choices.grid, found.at, found.input.value);
  found.input.value = String(choices.grid.cells[found.at]);
  found.input.setCustomValidity(fault);
  [typing, untyped] = [null, null];
  notify(fault);
}

/** @param {HTMLInputElement} input @param {number} at */
function undoTyping(input, at) {
  if (untyped) choose({ grid: untyped }, "replace");
  [typing, untyped] = [null, null];
  input.value = String(choices.grid.cells[at]);
  input.select();
}

board.addEventListener("focusout", finishTyping);
// WebKit would put the caret where the click fell, and so undo the selection that focus makes.
board.addEventListener("mousedown", (event) => {
  const input = inputOf(event)?.input;
  if (!input || input === document.activeElement) return;
  event.preventDefault();
  input.focus();
});
board.addEventListener("focusin", (event) => {
  const found = inputOf(event);
  if (!found) return;
  found.input.select();
  cursor = { row: Math.floor(found.at / choices.grid.cols), col: found.at % choices.grid.cols };
  showEditor();
});
board.addEventListener("keydown", (event) => {
  const found = inputOf(event);
  if (!found || event.shiftKey) return;
  if (event.key === "Escape" && typing) {
    // The next Escape ends the editing.
    event.stopPropagation();
    return undoTyping(found.input, found.at);
  }
  const { selectionStart, selectionEnd, value } = found.input;
  const { above, below, left, right } = neighbours(choices.grid, found.at);
  /** @type {Record<string, number | undefined>} */
  const targets = {
    ArrowUp: above,
    ArrowDown: below,
    ArrowLeft: selectionStart === 0 ? left : undefined,
    ArrowRight: selectionEnd === value.length ? right : undefined,
    Enter: found.at + 1,
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  finishTyping();
  boardCells[target]?.querySelector("input")?.focus();
});

/** @type {Record<string, (event: MouseEvent) => void>} By the id of their button. */
const EDITS = {
  edit({ detail }) {
    setEditing(!editing);
    // A tap is not to bring up the keyboard before a cell is chosen.
    if (detail === 0) board.querySelector("input")?.focus();
  },
  "add-row": () => resize("row", 1),
  "add-col": () => resize("col", 1),
  "remove-row": () => resize("row", -1),
  "remove-col": () => resize("col", -1),
  random() {
    const { least, most } = RANDOM_CELLS;
    const cells = choices.grid.cells.map(() => least + Math.floor(Math.random() * (most - least + 1)));
    replaceGrid({ ...choices.grid, cells });
  },
};
