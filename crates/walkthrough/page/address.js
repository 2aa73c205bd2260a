// The reader's choices, and the address that holds them. A link leads to them, and Back returns to the ones before.

/**
 * @typedef {{name: string, about: string, rows: number[][]}} Example
 * @typedef {object} Choices
 * @property {Grid} grid
 * @property {number} example The one that the grid came from. Two may have the same cells.
 * @property {string} view
 * @property {string | null} rule It is null until the reader has seen one.
 * @property {Record<string, number>} steps Each view's own, so that it is found as it was left.
 * @property {string} moves The reader's own route, such as "RRD".
 */

/** @type {{examples: Example[], opening: number}} */
const { examples: EXAMPLES, opening: OPENING } = JSON.parse(part("examples").textContent ?? "");
const VIEWS = ["play", "table", "diagonals", "forward"];

/** Where no rule is named, it is the last of these that fails. Kept links rely on that, so a new rule stays out. */
const DEFAULT_RULES = ["best-low-point", "best-sum", "both-winners", "mixed-routes", "k-best", "unsorted-merge"];

/**
 * Safari throws if the address changes over 100 times in 30 seconds. So only `atOnce` changes in
 * that time are made at once, and later ones at most every `waitMs`, which is 43 more.
 */
const ADDRESS_LIMIT = { spanMs: 30_000, atOnce: 50, waitMs: 700 };

let recentChanges = 0;
/** The address that is waiting its turn. @type {{address: string, isNew: boolean} | null} */
let waiting = null;
/** The address, if the entry before has the same, as after typing that was undone. An entry's `state` is the address before it. */
let repeated = "";

/** Such as "0,-1;2,3". @param {Grid} grid */
function cellsText(grid) {
  return toRows(grid).join(";");
}

/** The grid of such a text. Rows count from 0, as on the board. @param {string} cells @throws {Unreadable} */
function readLinkedGrid(cells) {
  const read = (/** @type {string} */ line, /** @type {number} */ row) =>
    line.split(",").map((text, col) => readCell({ text, at: 0 }, ` at row ${row}, column ${col}`));
  return rectangle(cells.split(";").map((line, row) => ({ cells: read(line, row), at: 0, name: `row ${row}` })));
}

/** @param {Choices} choices */
function addressOf({ grid, view, rule, steps, moves }) {
  const parts = { cells: cellsText(grid), view, rule, route: moves, step: view === "play" ? null : `${steps[view] ?? 0}` };
  return `#${Object.entries(parts).flatMap(([name, value]) => (value ? [`${name}=${value}`] : [])).join("&")}`;
}

/** What the address asks for, and what is wrong with it, if anything. @returns {{choices: Choices, fault: string}} */
function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const whole = (/** @type {string} */ name) => Math.trunc(Number(address.get(name))) || 0;
  // Links to released pages rely on these defaults: the table if no view is named, and grid 1 if no grid is.
  let view = ["grid", "view", "rule", "step"].some((name) => address.has(name)) ? "table" : "play";
  if (address.has("cells") && address.has("rule")) view = "forward";
  view = VIEWS.find((name) => name === address.get("view")) ?? view;
  let example = whole("grid") - 1 in EXAMPLES ? whole("grid") - 1 : view === "play" ? OPENING : 0;
  let [grid, fault] = [fromRows(EXAMPLES[example].rows), ""];
  try {
    const cells = address.get("cells");
    if (cells !== null) grid = readLinkedGrid(cells);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    [example, grid] = [OPENING, fromRows(EXAMPLES[OPENING].rows)];
    fault = `The grid in this link cannot be read: ${error.message}. Another is shown in its place.`;
  }
  const rule = OFFERED_RULES.find(({ name }) => name === address.get("rule"))?.name ?? null;
  const moves = address.get("route") ?? "";
  return { choices: { grid, example, view, rule, steps: { [view]: whole("step") }, moves }, fault };
}

/** Adds an entry to the browser's history, or rewrites the current one. @param {Choices} choices @param {boolean} isNew */
function writeAddress(choices, isNew) {
  const isQueued = waiting !== null;
  waiting = { address: addressOf(choices), isNew: isNew || (waiting?.isNew ?? false) };
  if (isQueued) return;
  if (recentChanges < ADDRESS_LIMIT.atOnce) writeWaitingAddress();
  else setTimeout(writeWaitingAddress, ADDRESS_LIMIT.waitMs);
}

function writeWaitingAddress() {
  if (waiting === null) return;
  const { address, isNew } = waiting;
  waiting = null;
  recentChanges++;
  setTimeout(() => recentChanges--, ADDRESS_LIMIT.spanMs);
  if (isNew && !repeated) history.pushState(location.hash, "", address);
  else history.replaceState(history.state, "", address);
  repeated = history.state === location.hash ? location.hash : "";
}

window.addEventListener("popstate", () => {
  // After Back, an address that was still waiting belongs to the entry that was left.
  waiting = null;
  // No entry can be removed, so Back passes over one that would change nothing.
  if (repeated && repeated === location.hash) history.back();
  repeated = history.state === location.hash ? location.hash : "";
});
