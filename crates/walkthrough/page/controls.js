// The buttons, menus and keys that move through the views, and the start of the page.

/** What has been done with the menu that has the focus. */
const UNUSED_MENU = { isChanged: false, wasOpened: false, byPointer: false };
let menuUse = { ...UNUSED_MENU };
/** The rule that the reader last took from its menu. @type {string | null} */
let pickedRule = null;

/** @param {string} view */
function openView(view) {
  if (view === choices.view) return;
  choose({ view }, "push");
  bringStepIntoSight();
}

function jump() {
  const { lapse } = worked.run;
  if (!lapse) return;
  openView("forward");
  seek(worked.view.stepOf(lapse.at));
}

/** @param {string} moves */
function walk(moves) {
  choose({ moves }, "replace");
  bringStepIntoSight();
}

/** Walks back to a cell of the route, or on to one straight ahead. @param {number} at */
function walkTo(at) {
  const { grid, moves } = choices;
  const ways = ["R", "D"].map((move) => moves + move.repeat(MAX_SIDE));
  const way = ways.find((way) => routeOf(grid, way).includes(at));
  if (way) walk(way.slice(0, routeOf(grid, way).indexOf(at)));
  else notify("He steps only right or down. Choose a dashed cell, or one on his route to go back.");
}

function openAddress() {
  const { choices: linked, fault } = readAddress();
  [typing, untyped] = [null, null];
  pasteDialog.close();
  // The address has the step of one view. The others keep theirs while the grid is the same.
  const isSameGrid = choices && cellsText(choices.grid) === cellsText(linked.grid);
  choose({ ...linked, steps: { ...(isSameGrid ? choices.steps : {}), ...linked.steps } }, "leave");
  notify(fault);
  if (currentStep() > 0 || choices.view !== "play") bringStepIntoSight();
}

/** @type {Record<string, (event: MouseEvent) => void>} By the id of their button. */
const BUTTONS = {
  ...EDITS,
  ...PASTES,
  back: () => seek(currentStep() - 1),
  next: () => seek(currentStep() + 1),
  play: togglePlaying,
  jump,
  "go-right": () => walk(`${choices.moves}R`),
  "go-down": () => walk(`${choices.moves}D`),
  undo: () => walk(choices.moves.slice(0, -1)),
  again: () => walk(""),
  "show-best"() {
    choose({ moves: worked.grid.moves }, "push");
    part("figure").scrollIntoView({ block: "nearest" });
  },
  "show-table"() {
    scrollTo(0, 0);
    openView("table");
  },
  zoom() {
    zoom = !part("figure").classList.contains("zoomed");
    layOut();
  },
};

/** What a key does in the view on the screen, if anything. @param {string} key @returns {(() => void) | undefined} */
function actionOf(key) {
  const press = (/** @type {string} */ id) => () => part(id).click();
  const [undo, back, next] = ["undo", "back", "next"].map(press);
  const walking = {
    ArrowRight: press("go-right"),
    ArrowDown: press("go-down"),
    ArrowLeft: undo,
    ArrowUp: undo,
    Backspace: undo,
    Home: press("again"),
  };
  const stepping = {
    ArrowLeft: back,
    ArrowRight: next,
    Home: () => seek(0),
    End: () => seek(worked.view.last),
    " ": togglePlaying,
    // A presenter's clicker sends these two. Where the page is taller than the screen, they scroll it.
    ...(document.documentElement.scrollHeight <= innerHeight ? { PageUp: back, PageDown: next } : {}),
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    ...(choices.view === "play" ? walking : stepping),
    // While he edits, a digit was meant for a cell.
    ...(editing ? {} : Object.fromEntries(VIEWS.map((view, index) => [index, () => openView(view)]))),
    j: jump,
    J: jump,
  };
  return actions[key];
}

/** @param {string} key */
function isUpOrDown(key) {
  return key === "ArrowUp" || key === "ArrowDown";
}

/** Whether the control that has the focus has a use of its own for a key. @param {KeyboardEvent} event */
function belongsToControl({ key, target }) {
  if (pasteDialog.open || (target instanceof Node && board.contains(target))) return true;
  // Space opens a menu, unless a choice was just made from it.
  if (target instanceof HTMLSelectElement) return key === " " ? !menuUse.isChanged : isUpOrDown(key) && !menuUse.wasOpened;
  return key === " " && target instanceof HTMLButtonElement;
}

for (const type of ["keydown", "pointerdown"]) document.addEventListener(type, () => notify(""), { capture: true });
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && editing && !pasteDialog.open) {
    part("edit").focus();
    return setEditing(false);
  }
  const action = actionOf(event.key);
  if (!action || event.altKey || event.ctrlKey || event.metaKey || belongsToControl(event)) return;
  event.preventDefault();
  // He has gone on from the menu, so his next Down is not for it.
  if (event.target instanceof HTMLSelectElement) event.target.blur();
  action();
});
document.addEventListener("click", (event) => {
  const { detail, target } = event;
  if (target instanceof HTMLButtonElement) {
    // After a click, as opposed to a key, Space plays rather than pressing the same button again.
    if (detail > 0) target.blur();
    // A tap on a button need not take the focus from a cell.
    finishTyping();
    if (viewButtons.includes(target)) openView(target.value);
    else BUTTONS[target.id]?.(event);
  }
  const at = boardCells.findIndex((cell) => target instanceof Node && cell.contains(target));
  if (at < 0) return;
  if (editing) boardCells[at].querySelector("input")?.focus();
  else if (choices.view === "play") walkTo(at);
  else seek(worked.view.stepOf(at));
});

for (const menu of [gridChoice, ruleChoice, speedChoice]) {
  menu.addEventListener("pointerdown", () => (menuUse.wasOpened = menuUse.byPointer = true));
  menu.addEventListener("keydown", (event) => {
    // An open menu keeps its keys to itself, so this one has been closed, and is to make no more choices.
    if (menuUse.wasOpened && isUpOrDown(event.key) && !event.altKey) event.preventDefault();
    else if ([" ", "Enter", "F4"].includes(event.key) || event.altKey) menuUse.wasOpened = true;
  });
  menu.addEventListener("blur", () => (menuUse = { ...UNUSED_MENU }));
  menu.addEventListener("change", () => {
    menuUse.isChanged = true;
    if (menuUse.byPointer) menu.blur();
  });
}
gridChoice.addEventListener("change", () => {
  const example = gridChoice.value === "own" ? choices.example : Number(gridChoice.value);
  const grid = gridChoice.value === "own" && ownGrid ? ownGrid : fromRows(EXAMPLES[example].rows);
  // A caption that names a rule is about that rule. Otherwise he keeps one that he picked, or gets one that fails here.
  const named = gridChoice.value === "own" ? null : RULES.find(({ name }) => EXAMPLES[example].about.includes(name));
  zoom = null;
  choose({ grid, example, rule: named?.name ?? pickedRule, steps: {}, moves: "" }, "push");
});
ruleChoice.addEventListener("change", () => choose({ rule: (pickedRule = ruleChoice.value) }, "push"));
speedChoice.addEventListener("change", () => playing && startPlaying());
slider.addEventListener("input", () => seek(slider.valueAsNumber));
window.addEventListener("hashchange", openAddress);
window.addEventListener("resize", layOut);

for (const index of new Set([OPENING, ...EXAMPLES.keys()])) gridChoice.add(new Option(EXAMPLES[index].name, `${index}`));
for (const { name } of OFFERED_RULES) ruleChoice.add(new Option(name, name));
openAddress();
