// Puts the reader's choices on the screen. Every control changes them through `choose`.

const [gridChoice, ruleChoice, speedChoice] = ["grid", "rule", "speed"].map((id) => byId(id, HTMLSelectElement));
const slider = byId("slider", HTMLInputElement);
const viewButtons = [...part("views").querySelectorAll("button")];

/** @type {Choices} */
let choices;
/** What follows from the choices other than the step. @type {ReturnType<typeof workOut>} */
let worked;
/** @type {Frame} */
let frame;
/** The last grid that was none of the page's, which stays in the menu. @type {Grid | null} */
let ownGrid = null;
let editing = false;
/** The cell whose row and column the buttons add after, or remove. */
let cursor = { row: MAX_SIDE, col: MAX_SIDE };
/** The input that the reader is typing in. @type {HTMLInputElement | null} */
let typing = null;
/** Whether the reader has asked to zoom in or out. Until then the page decides. @type {boolean | null} */
let zoom = null;
/** The timer that plays the steps, or 0. */
let playing = 0;

/** @param {number} timer With 0, the playing stops. */
function setPlaying(timer) {
  clearInterval(playing);
  playing = timer;
  part("play").textContent = timer ? "Pause" : "Play";
  part("sentence").ariaLive = timer ? "off" : "polite";
}

function currentStep() {
  return choices.view === "play" ? worked.view.last : choices.steps[choices.view];
}

/**
 * @param {Partial<Choices>} changes
 * @param {"push" | "replace" | "leave"} address What becomes of the browser's history.
 */
function choose(changes, address) {
  const before = choices;
  choices = { ...choices, ...changes };
  if (/** @type {const} */ (["grid", "view", "rule", "moves"]).some((name) => choices[name] !== before?.[name])) {
    // A reader who edits at the end of a view is watching the answer, so he stays at the end.
    const staysAtEnd = !changes.steps && choices.view === before.view && currentStep() === worked.view.last;
    worked = workOut(choices);
    choices.moves = choices.moves.slice(0, routeOf(choices.grid, choices.moves).length - 1);
    if (choices.view === "forward") choices.rule = worked.run.name;
    if (staysAtEnd) choices.steps = { ...choices.steps, [choices.view]: worked.view.last };
  }
  const step = Math.min(worked.view.last, Math.max(0, choices.steps[choices.view] ?? 0));
  choices.steps = { ...choices.steps, [choices.view]: step };
  // Any change but of the step ends the playing.
  if (`${Object.keys(changes)}` !== "steps") {
    setPlaying(0);
    showChoices();
  }
  showStep();
  if (address !== "leave") writeAddress(choices, address === "push");
}

/** @param {Choices} choices */
function workOut({ grid: cells, view: name, rule, moves }) {
  const grid = solve(cells);
  const runs = OFFERED_RULES.map((rule) => runRule(grid, rule));
  const defaults = DEFAULT_RULES.flatMap((name) => runs.filter((run) => run.name === name));
  const run = runs.find((run) => run.name === rule) ?? defaults.findLast((run) => run.lapse) ?? defaults[0];
  let view = name === "forward" ? forwardView(grid, run) : backwardView(grid, name === "diagonals");
  if (name === "play") view = playView(grid, moves);
  const { note } = view.frame(view.last);
  const letters = Math.max(...grid.cells.flatMap((value, at) => [signed(value).length, note(at).length]));
  return { grid, runs, run, view, letters };
}

/**
 * A line on what was done, or why not. It stays until the next key or press, and a refused cell's for as long as its mark.
 * @param {string} message @param {"done" | ""} [className]
 */
function notify(message, className = "") {
  const refused = [...board.querySelectorAll("input")].find((input) => input.validity.customError);
  Object.assign(part("notice"), { textContent: message || (refused?.validationMessage ?? ""), className });
}

function showChoices() {
  const { grid, runs, run, view } = worked;
  const isShown = (/** @type {number} */ index) => EXAMPLES[index].rows.join(";") === cellsText(grid);
  const example = [choices.example, ...EXAMPLES.keys()].find(isShown);
  const own = byId("own", HTMLOptionElement);
  if (example === undefined) ownGrid = choices.grid;
  own.hidden = own.disabled = ownGrid === null;
  if (ownGrid) own.text = `Your grid (${ownGrid.rows}×${ownGrid.cols})`;
  gridChoice.value = `${example ?? own.value}`;
  const about = EXAMPLES[example ?? -1]?.about || "This page's address holds the grid, so a link shares it.";
  part("about").textContent = editing ? "Type in any cell. Escape undoes the typing, and your browser's Back button an edit." : about;

  document.body.dataset.view = choices.view;
  document.body.classList.toggle("editing", editing);
  for (const button of viewButtons) button.ariaPressed = String(button.value === choices.view);
  runs.forEach(({ name, lapse }, index) => {
    const verdict = name === PARETO.name ? "always right" : lapse ? "wrong here" : "right here";
    ruleChoice.options[index].text = `${name} (${verdict})`;
  });
  ruleChoice.value = run.name;
  setUsable("jump", run.lapse !== null);
  part("jump").textContent = run.lapse ? "Jump to the mistake" : "No mistake here";
  slider.max = String(view.last);
  part("count").style.minWidth = `${2 * slider.max.length + 2.5}ch`;
  buildBoard(grid, editing);
  showEditor();
}

function showEditor() {
  const { rows, cols } = choices.grid;
  cursor = { row: Math.min(cursor.row, rows - 1), col: Math.min(cursor.col, cols - 1) };
  part("edit").textContent = editing ? "Done" : "Edit";
  part("remove-row").textContent = `− Row ${cursor.row}`;
  part("remove-col").textContent = `− Column ${cursor.col}`;
  part("remove-row").ariaLabel = `Remove row ${cursor.row}`;
  part("remove-col").ariaLabel = `Remove column ${cursor.col}`;
  setUsable("add-row", rows < MAX_SIDE);
  setUsable("add-col", cols < MAX_SIDE);
  setUsable("remove-row", rows > 1);
  setUsable("remove-col", cols > 1);
}

function showStep() {
  const [{ grid, view }, step] = [worked, currentStep()];
  frame = view.frame(step);
  fill(part("sentence"), frame.sentence);
  part("sentence").className = frame.verdict ?? "";
  fill(part("panel"), frame.panel);
  paintBoard(grid, frame, typing);
  slider.value = String(step);
  part("count").textContent = `${step} / ${view.last}`;
  for (const id of ["back", "undo", "again"]) setUsable(id, step > 0);
  setUsable("next", step < view.last);
  const next = neighbours(grid, routeOf(grid, choices.moves)[choices.moves.length]);
  setUsable("go-right", next.right >= 0);
  setUsable("go-down", next.below >= 0);
  layOut();
}

/** Greys a button out. It keeps the focus, as a disabled one would not. @param {string} id @param {boolean} usable */
function setUsable(id, usable) {
  part(id).ariaDisabled = String(!usable);
}

/** All that depends on the size of the window. */
function layOut() {
  const { grid, view, letters } = worked;
  // Where no number can be read, the page zooms in on the steps, but opens and ends on the whole board.
  const isMidway = currentStep() > 0 && (choices.view === "play" ? !frame.verdict : currentStep() < view.last);
  const { zoomed, whole } = sizeBoard(grid, letters, (whole) => editing || (zoom ?? (whole === "none" && isMidway)));
  part("zoom").hidden = editing || whole === "both";
  part("zoom").textContent = zoomed ? "Zoom out" : "Zoom in";
  const cell = markedCell();
  if (cell && zoomed && !board.contains(document.activeElement)) followOnBoard(cell);

  if (!frame.chart) return;
  // A chart's unit is a sixteenth of the page's type.
  const [chart, unit] = [part("chart"), remPixels() / 16];
  const key = part("panel").querySelector(".key") ?? part("panel").appendChild(element("p", "key"));
  const { drawing, key: entries = [] } = frame.chart(chart.clientWidth / unit, chart.clientHeight / unit);
  fill(chart, drawing);
  fill(key, entries);
}
