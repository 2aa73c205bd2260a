// Reads every step of every view off the screen, and holds it to the Rust solvers and mistakes.

const assert = require("node:assert/strict");
const { mkdtempSync, rmSync, statSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { after, before, test } = require("node:test");
const { COMMITTED, generate, open, quit, run, shownGrid } = require("./browser.cjs");

const pairs = (text) => [...text.matchAll(/\((-?\d+), (-?\d+)\)/g)].map((found) => found.slice(1).map(Number));
const cellsWith = (frame, name) => frame.cells.flatMap((cell, at) => (cell.classes.includes(name) ? [at] : []));

const ownGrids = ["tiny 1x1", "tiny 1x6", "harsh 6x1", "extreme 5x4", "harsh 7x9", "lanes 9x13"].map(generate);
// On this one, the state that best-sum needs is dominated.
ownGrids.push([[-9, -4, 6, 6], [4, -3, 6, 0], [-5, 0, 4, 4]]);
const folder = mkdtempSync(join(tmpdir(), "walkthrough-"));
const ownPage = join(folder, "own.html");

before(() => run("dungeon", ["explain", "--html", ownPage], ownGrids.map((grid) => JSON.stringify(grid)).join("\n")));
after(() => rmSync(folder, { recursive: true }));
after(quit);

/** Presses Step from the first step to the last, and returns what each showed. */
async function play(page) {
  const frames = await page.evaluate(() => {
    const text = (node) => (node?.textContent ?? "").replaceAll("−", "-");
    const all = (selector) => [...document.querySelectorAll(selector)];
    const [slider, frames] = [document.querySelector("#slider"), []];
    while (slider.value !== "0") document.querySelector("#back").click();
    for (let step = 0; step <= Number(slider.max); step++) {
      for (const unfold of all(".more")) unfold.click();
      const boxes = (selector) => all(selector).map((node) => node.getBoundingClientRect());
      const covers = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      frames.push({
        sentence: text(document.querySelector("#sentence")),
        cells: all("td").map((cell) => ({ note: text(cell.lastChild), classes: cell.className.split(" ") })),
        working: all(".working > :nth-child(even)").map(text),
        lists: Object.fromEntries(all(".lists dt").map((title) => [text(title), text(title.nextSibling)])),
        dots: boxes("#chart .front").map(({ x, y }) => [x, y]),
        labels: all("#chart .name").map(text),
        coversMark: boxes("#chart .name").some((label) => boxes("#chart .mark").some((mark) => covers(label, mark))),
      });
      document.querySelector("#next").click();
    }
    return JSON.stringify(frames);
  });
  assert.doesNotMatch(frames, /undefined|NaN|null|object/);
  return JSON.parse(frames);
}

async function checkBackward(page, { rows: grid, needs, route: moves }, view) {
  const [rows, cols, values] = [grid.length, grid[0].length, grid.flat()];
  await page.click(`[value=${view}]`);
  const frames = await play(page);
  const fills = view === "table" ? rows * cols : rows + cols - 1;
  assert.equal(frames.length, 1 + fills + rows + cols - 1);
  if (view === "diagonals")
    assert.match(frames[0].sentence, fills < values.length ? RegExp(`${fills} steps to fill, and not ${values.length}`) : /no step is saved/);

  const filled = new Set();
  for (const frame of frames.slice(1, 1 + fills)) {
    const now = cellsWith(frame, "now");
    const ahead = now
      .flatMap((at) => [at + cols, (at + 1) % cols ? at + 1 : Infinity])
      .filter((at) => at < values.length);
    assert.deepEqual(new Set(["below", "right", "read"].flatMap((name) => cellsWith(frame, name))), new Set(ahead));
    assert.ok(ahead.every((at) => filled.has(at)));
    now.forEach((at) => filled.add(at));
    assert.deepEqual(
      frame.cells.map(({ note }) => note),
      needs.map((need, at) => (filled.has(at) ? `${need}` : "")),
    );
    if (now.length === 1) assert.deepEqual([...new Set(frame.working)], frame.working);
    const sums = now.length > 1 ? frame.working : [frame.working.slice(1).join(" = ")];
    const worked = (sum) => [
      ...new Set(sum.split(" = ").map((side) => Function("max", "min", `return ${side}`)(Math.max, Math.min))),
    ];
    assert.deepEqual(
      sums.map(worked),
      now.map((at) => [needs[at]]),
    );
    assert.ok(
      frame.sentence.includes(now.length > 1 ? `${now.length} cells` : `need is ${needs[now[0]]}.`),
      frame.sentence,
    );
  }
  assert.equal(filled.size, values.length);

  let [at, health] = [0, needs[0]];
  for (const [index, frame] of frames.slice(1 + fills).entries()) {
    health += values[at];
    assert.deepEqual(cellsWith(frame, "now"), [at]);
    assert.ok(frame.sentence.includes(`= ${health}.`), frame.sentence);
    at += moves[index] === "R" ? 1 : cols;
  }
}

async function checkForward(page, { needs, fronts, rules, rows }) {
  await page.click("[value=forward]");
  const pareto = { name: "pareto", answer: needs[0], kept: fronts, lapse: null };
  for (const { name, answer, kept, lapse } of [...rules, pareto]) {
    await page.selectOption("#rule", name);
    const frames = await play(page);
    for (const [at, front] of fronts.entries()) {
      const { sentence, lists, cells, dots, labels, coversMark } = frames[at + 1];
      const where = `${name} at step ${at + 1} of ${rows.join(";")}`;
      assert.deepEqual([pairs(lists["True front"]), pairs(lists.Keeps)], [front, kept[at]], where);
      const held = front.filter((state) => kept[at].some((other) => `${other}` === `${state}`));
      assert.equal(cells[at].note, `${kept[at].length}/${front.length}`);
      assert.equal(cells[at].classes.includes("lacks"), held.length < front.length, where);
      // A front goes up and to the left.
      assert.equal(dots.length, front.length);
      assert.ok(dots.slice(1).every(([x, y], index) => x < dots[index][0] && y < dots[index][1]), where);
      assert.ok(!coversMark, `a label covers a mark: ${where}`);
      const labelled = pairs(labels.join()).map(String);
      assert.deepEqual(pairs(sentence).filter((state) => !labelled.includes(`${state}`)), [], where);
    }
    const verdict = name === pareto.name ? "$" : `The rule.* answers ${answer}\\b`;
    assert.match(frames.at(-1).sentence, RegExp(`= ${needs[0]}\\. ${verdict}`));
    assert.equal(await page.isEnabled("#jump"), lapse !== null);
    if (!lapse) continue;
    await page.click("#jump");
    assert.equal(Number(await page.inputValue("#slider")), lapse.at + 1);
    const reason = lapse.needed ? `it needed \\(${lapse.needed.join(", ")}\\)` : "no route has that state";
    assert.match(frames[lapse.at + 1].sentence, RegExp(`This is the mistake: ${reason}.* will answer ${answer},`));
    assert.equal(frames[lapse.at + 1].sentence.includes("not on the true front"), lapse.isDominated);
  }
}

for (const [name, file, count] of [
  ["the report's", COMMITTED, 15],
  ["a user's", ownPage, ownGrids.length],
]) {
  test(`every step on ${name} grids agrees with the solvers`, async () => {
    assert.ok(statSync(file).size < 200_000);
    const page = await open("", {}, file);
    assert.equal(await page.locator("#grid option:not(#own)").count(), count);
    if (file === ownPage) assert.equal(await page.locator("a").count(), 0, "it has no reports beside it");
    for (let index = 0; index < count; index++) {
      await page.selectOption("#grid", `${index}`);
      const grid = await page.evaluate(shownGrid);
      if (file === ownPage) assert.deepEqual(grid, ownGrids[index]);
      const truth = JSON.parse(run("examples/steps", [JSON.stringify(grid)]));
      await checkBackward(page, truth, "table");
      await checkBackward(page, truth, "diagonals");
      await checkForward(page, truth);
    }
    assert.deepEqual(page.faults, []);
    await page.close();
  });
}
