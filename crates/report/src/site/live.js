// The lesson's live figure. The reader sets the last cell of the opening grid, and so x.

/** @typedef {{name: string, route: number[]}} Knight His route is the indices of his cells. */

/** The opening grid, row by row, without its last cell. */
const CELLS = [0, -1, 2, -1, 0, 0, 0];
/** @type {Knight[]} */
const KNIGHTS = [
  { name: "Safe", route: [0, 4, 5, 6, 7] },
  { name: "Rich", route: [0, 1, 2, 6, 7] },
];
/** The values of x that the slider can give, which are also the ticks of both axes. */
const TICKS = [1, 2, 3, 4, 5, 6];
const MOST = TICKS.length;

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("live-figure"));
const figure = /** @type {HTMLElement} */ (template.content.firstElementChild);
const [start, ...cells] = figure.querySelectorAll(".cell");
/** It runs from right to left, so that it moves with the plot's line. */
const slider = /** @type {HTMLInputElement} */ (figure.querySelector("input"));
const plot = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));

/** The grid whose last cell needs x. @param {number} x */
const gridFor = (x) => [...CELLS, 1 - x];
/** @param {number} number */
const minus = (number) => `${number}`.replace("-", "−");
/** Where a value lies in the plot. @param {number} x */
const across = (x) => 18 + 52 * x;
/** @param {number} health */
const up = (health) => 208 - 32 * health;

/** His least starting health, and then his health after each cell. @param {Knight} knight @param {number} x */
function healths({ route }, x) {
  const totals = [0];
  for (const index of route) totals.push(totals[totals.length - 1] + gridFor(x)[index]);
  return totals.map((total) => 1 - Math.min(...totals) + total);
}

/** The discs of those who have a health at their `step`. @param {number} x @param {(knight: Knight) => number} step */
function discs(x, step) {
  const disc = (/** @type {Knight} */ knight) =>
    step(knight) < 0 ? "" : `<b class="${knight.name.toLowerCase()}">${healths(knight, x)[step(knight)]}</b>`;
  return `<span class="discs">${KNIGHTS.map(disc).join("")}</span>`;
}

/** @param {number} x */
function drawBoard(x) {
  start.innerHTML = `start${discs(x, () => 0)}`;
  gridFor(x).forEach((cell, index) => {
    cells[index].innerHTML = minus(cell) + discs(x, ({ route }) => (route.includes(index) ? route.indexOf(index) + 1 : -1));
  });
}

/** @param {number} x */
function drawPlot(x) {
  const [left, right, top, bottom] = [across(0.6), across(MOST), up(MOST + 0.3), up(0.4)];
  const axes = TICKS.map((tick) => `
    <path class="rule" d="M${across(tick)} ${top}V${bottom}M${left} ${up(tick)}H${right}"/>
    <text x="${across(tick)}" y="${bottom + 16}">${tick}</text>
    <text x="${left - 10}" y="${up(tick) + 4}">${tick}</text>`);
  const graphs = KNIGHTS.map((knight, index) => {
    const [own, y] = [knight.name.toLowerCase(), (/** @type {number} */ at) => up(healths(knight, at)[0])];
    // The dots differ in size, so that both show in a tie.
    return `
      <polyline class="${own}" points="${TICKS.map((tick) => `${across(tick)},${y(tick)}`).join(" ")}"/>
      <text class="${own}" x="${right + 12}" y="${y(MOST) + 4}">${knight.name}</text>
      <circle class="${own}" cx="${across(x)}" cy="${y(x)}" r="${9 - 2.5 * index}"/>`;
  });
  plot.innerHTML = `${axes.join("")}
    <text x="${(left + right) / 2}" y="${bottom + 36}">x: needed after the junction</text>
    <text transform="translate(16 ${(top + bottom) / 2}) rotate(-90)">starting health</text>
    <path class="cut" d="M${across(x)} ${top}V${bottom}"/>${graphs.join("")}`;
}

function show() {
  const x = 1 - slider.valueAsNumber;
  drawBoard(x);
  drawPlot(x);
  const [safe, rich] = KNIGHTS.map((knight) => healths(knight, x)[0]);
  const winner = safe < rich ? "Safe" : "Rich";
  const verdict = safe === rich ? "<b>They tie.</b>" : `<b class="${winner.toLowerCase()}">${winner} wins.</b>`;
  caption.innerHTML = `${verdict} A last cell of ${minus(1 - x)} makes x = ${x}. Safe starts with ${safe}, and Rich with ${rich}.`;
  slider.setAttribute("aria-valuetext", caption.textContent ?? "");
}

slider.addEventListener("input", show);
// A finger on the track moves the slider at once, even if it then turns out to be scrolling the page.
slider.onpointerdown = () => (slider.defaultValue = slider.value);
slider.onpointercancel = () => ((slider.value = slider.defaultValue), show());
show();
document.querySelector('p:has(img[src="figures/crossing.svg"])')?.after(figure);
