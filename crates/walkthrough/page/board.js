// The board. All of it is in sight unless the reader zooms in, so a cell shows as much as it has room for.

/** @typedef {"both" | "one" | "none"} Numbers How many of a cell's two numbers can be read. */

/** The least size of type, in pixels, at which a cell shows both its numbers, and one. */
const LEGIBLE = { both: 12.5, one: 9 };

const board = byId("board", HTMLTableElement);

/** The cells on the screen. @type {HTMLElement[]} */
let boardCells = [];
let builtFor = "";

/** Builds the board unless it has this form already, so that a cell keeps the focus. @param {Grid} grid @param {boolean} editing */
function buildBoard(grid, editing) {
  const { rows, cols } = grid;
  if (builtFor === `${[rows, cols, editing]}`) return;
  builtFor = `${[rows, cols, editing]}`;
  const input = (/** @type {number} */ at) =>
    Object.assign(element("input", ""), { ariaLabel: place(grid, at), autocomplete: "off", spellcheck: false });
  boardCells = upTo(rows * cols).map((at) => element("td", "", editing ? input(at) : element("span", ""), bold("")));
  const heading = (/** @type {number} */ index) => element("th", index % 5 ? "minor" : "", index);
  const start = element("th", "", element("span", "flag start", "start"));
  const finish = element("th", "", element("span", "flag finish", "finish"));
  fill(board, [
    element("tr", "top", element("th", ""), start, upTo(cols).slice(1).map(heading)),
    upTo(rows).map((row) => element("tr", "", heading(row), boardCells.slice(row * cols, (row + 1) * cols))),
    element("tr", "bottom", Object.assign(element("th", ""), { colSpan: cols }), finish),
  ]);
}

/** @param {Grid} grid @param {Frame} frame @param {Element | null} typing An input whose text is to be left alone. */
function paintBoard({ cells }, frame, typing) {
  boardCells.forEach((cell, at) => {
    const [[own, under], note, value] = [cell.children, frame.note(at), cells[at]];
    const classes = Object.entries({ loss: value < 0, gain: value > 0, noted: note !== "", ...frame.classes(at) });
    const className = classes.flatMap(([name, on]) => (on ? [name] : [])).join(" ");
    if (cell.className !== className) cell.className = className;
    if (under.textContent !== note) under.textContent = note;
    if (own instanceof HTMLInputElement) {
      if (own === typing || own.value === String(value)) return;
      own.value = String(value);
      own.setCustomValidity("");
    } else if (own.textContent !== signed(value)) own.textContent = signed(value);
  });
  const entries = Object.entries(frame.key).filter(([name]) => board.querySelector(`td.${name}`));
  const entry = (/** @type {string[]} */ [name, meaning]) =>
    element("span", `for-${name}`, name === "noted" ? "" : element("i", name), meaning);
  fill(part("board-key"), entries.map(entry));
}

/**
 * The sizes, in pixels, at which the whole board fits its frame.
 * @param {Grid} grid @param {number} letters The length of its longest number.
 */
function fitted({ rows, cols }, letters) {
  const [scroller, rem] = [part("scroller"), remPixels()];
  // On a phone the frame is only as tall as the board, up to a limit.
  const height = parseFloat(getComputedStyle(scroller).maxHeight) || scroller.offsetHeight;
  // On a low screen a small grid leaves room for the question, with cells that a finger can still hit.
  const largest = Math.min(2 * rem, Math.max(17, document.documentElement.clientHeight / 27));
  // The rest is for the headings and the two flags.
  const [across, down] = [(scroller.offsetWidth - 2.2 * rem) / cols, (height - 2.4 * rem) / rows];
  const gap = Math.floor(Math.max(1, Math.min(largest / 3, Math.min(across, down) ** 2 / 450)));
  const [width, tall] = [across - gap * (1 + 2 / cols), down - gap * (1 + 3 / rows)];
  const byWidth = (width - 2) / (0.7 * letters);
  const both = Math.min(largest, byWidth, width / 2.2, tall / 2.1);
  const one = Math.min(rem, byWidth, tall / 1.15);
  /** @type {Numbers} */
  const numbers = both >= LEGIBLE.both ? "both" : one >= LEGIBLE.one ? "one" : "none";
  const type = numbers === "both" ? both : one;
  const cellWidth = Math.min(width, numbers === "none" ? 2 * tall : type * Math.max(3, 0.7 * letters + 1));
  return { numbers, type, gap, width: cellWidth, height: Math.min(tall, cellWidth, Math.max(type, 12) * 2.6) };
}

/**
 * Sizes the board, and says whether it is zoomed in and what it would show if not.
 * @param {Grid} grid @param {number} letters @param {(whole: Numbers) => boolean} wantsZoom
 */
function sizeBoard(grid, letters, wantsZoom) {
  const whole = fitted(grid, letters);
  const zoomed = whole.numbers !== "both" && wantsZoom(whole.numbers);
  const close = { numbers: "both", type: 16, gap: 5, width: Math.max(44, 16 * 0.7 * letters + 8), height: 44 };
  const { numbers, ...sizes } = zoomed ? close : whole;
  for (const [name, size] of Object.entries(sizes)) board.style.setProperty(`--${name}`, `${Math.floor(size * 4) / 4}px`);
  const isTight = Math.min(sizes.width, 1.3 * sizes.height) < 16;
  part("figure").className = `shows-${numbers} ${zoomed ? "zoomed" : ""} ${isTight ? "tight" : ""}`;
  return { zoomed, whole: whole.numbers };
}

/** The step's cell, or the middle one of several. */
function markedCell() {
  const cells = board.querySelectorAll(".now");
  return cells[cells.length >> 1] ?? null;
}

/** Scrolls a zoomed board, and not the page, to keep a cell and its neighbours in sight. @param {Element} cell */
function followOnBoard(cell) {
  const [box, frame] = [cell.getBoundingClientRect(), part("scroller").getBoundingClientRect()];
  /** @type {(from: number, size: number, frameFrom: number, frameSize: number) => number} */
  const shortfall = (from, size, frameFrom, frameSize) => {
    const margin = Math.min(size + 32, (frameSize - size) / 2);
    return Math.min(0, from - margin - frameFrom) + Math.max(0, from + size + margin - frameFrom - frameSize);
  };
  part("scroller").scrollBy(
    shortfall(box.left, box.width, frame.left, frame.width),
    shortfall(box.top, box.height, frame.top, frame.height),
  );
}

/**
 * Scrolls the page down until the board, its key and the sentence are clear of the controls, or the
 * upper of them reaches the top. A reader who is further down stays there.
 */
function bringStepIntoSight() {
  const box = (/** @type {string} */ id) => part(id).getBoundingClientRect();
  // Beside the sentence the board is sticky, so it never leaves the top.
  const upper = box("sentence").left >= box("figure").right ? "sentence" : "figure";
  const hidden = Math.max(box("figure").bottom, box("sentence").bottom) + 4 - box("controls").top;
  const distance = Math.min(hidden, box(upper).top);
  if (distance > 0) scrollBy(0, distance);
}
