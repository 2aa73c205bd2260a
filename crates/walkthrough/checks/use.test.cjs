// Plays, edits and pastes as a reader would, by mouse and by keyboard.

const assert = require("node:assert/strict");
const { after } = require("node:test");
const { open, quit, shownGrid, using } = require("./browser.cjs");

const LEETCODE = "-2,-3,3;-5,-10,1;10,30,-5";
after(quit);

const cell = (page, at) => page.locator("td").nth(at);
const says = async (page, selector, pattern) => assert.match(await page.innerText(selector), pattern);
const holds = async (page, cells) => assert.equal((await page.evaluate(shownGrid)).join(";"), cells);
const isAt = async (page, step) => assert.equal(await page.inputValue("#slider"), `${step}`);
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
/** The browser's Back, once the page has followed it. */
const back = (page) =>
  page.evaluate(() => new Promise((done) => (addEventListener("hashchange", () => done(), { once: true }), history.back())));

using("it opens with the question, and a route is walked by clicks", "", async (page) => {
  await says(page, "#question", /What is the least health he can start with\?/);
  await says(page, "#board", /start[^]*finish/);
  await holds(page, LEETCODE);
  await cell(page, 4).click();
  await says(page, "#notice", /only right or down/);
  for (const at of [3, 6]) await cell(page, at).click();
  await says(page, ".scores", /Running total\s+3\s+Lowest total\s+−7\s+This route needs\s+8/);
  await cell(page, 8).click();
  await says(page, "#sentence", /health of 8, but the best needs only 7/);
  await page.click("#show-best");
  await says(page, "#sentence", /That is the best/);
});

using("a route is walked by keys, and shared by its link", "", async (page) => {
  await press(page, "ArrowDown", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  await says(page, "#sentence", /health of 7\. That is the best/);
  await page.waitForURL(/route=RRDD/);
  const shared = await open(new URL(page.url()).hash.slice(1));
  assert.equal(await shared.innerText("main"), await page.innerText("main"));
});

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
using("a route is walked by taps", "", async (page) => {
  await cell(page, 1).tap();
  await page.tap("#go-down");
  await says(page, "#sentence", /−5 − 10 = −15/);
}, PHONE);

using("an edit by mouse changes the view at once, keeps the rule, and is undone by Back", "cells=0,-1,2,-1;0,0,0,0&rule=best-sum&step=9", async (page) => {
  await says(page, "#sentence", /= 1\. The rule.* answers 2/);
  await page.click("#edit");
  await cell(page, 7).click();
  await page.keyboard.type("-20");
  await says(page, "#sentence", /= 20\. The rule answers 20 too/);
  await page.click("#add-row");
  await page.click("#add-col");
  await holds(page, "0,-1,2,-1,0;0,0,0,-20,0;0,0,0,0,0");
  await cell(page, 1).click();
  await page.click("#remove-col");
  await page.click("#remove-row");
  await holds(page, "0,0,-20,0;0,0,0,0");
  assert.equal(await page.inputValue("#rule"), "best-sum");
  assert.match(page.url(), /#cells=0,0,-20,0;0,0,0,0&view=forward&rule=best-sum/);
  for (let edits = 4; edits > 0; edits--) await back(page);
  await holds(page, "0,-1,2,-1;0,0,0,-20");
  await back(page);
  await holds(page, "0,-1,2,-1;0,0,0,0");
});

using("cells are edited by keys, and a bad one is left as it was", "cells=1,2;3,4", async (page) => {
  await page.focus("#edit");
  await press(page, "Enter", "-", "7", "ArrowDown", "x", "Enter");
  await says(page, "#notice", /still 3: “x” at row 1, column 0 is not a whole number/);
  await press(page, "9", "Enter", "Escape");
  await holds(page, "-7,2;3,9");
  await says(page, "#sentence", /starting health of 8/);
});

using("a grid keeps from 1 to 20 rows and columns", `cells=${Array(20).fill(0).join(";")}`, async (page) => {
  await page.click("#edit");
  await page.click("#add-row", { force: true });
  await says(page, "#notice", /up to 20×20/);
  await page.click("#remove-col", { force: true });
  await says(page, "#notice", /at least one/);
  await holds(page, Array(20).fill(0).join(";"));
});

using("a random grid keeps the shape, and is in the address", "", async (page) => {
  await page.click("#random");
  const grid = await page.evaluate(shownGrid);
  assert.deepEqual(grid.map((row) => row.length), [3, 3, 3]);
  assert.ok(page.url().includes(`#cells=${grid.join(";")}&`));
  assert.notEqual(grid.join(";"), LEETCODE);
});

using("a grid is pasted into the dialog, and Back undoes that", "", async (page) => {
  await page.click("#paste");
  await page.fill("#paste-text", "1 2\n3 <b>4</b>");
  await page.click("#paste-use");
  await says(page, "#paste-fault", /^Line 2, character 3: “<b>4<\/b>” is not a whole number/);
  await holds(page, LEETCODE);
  await page.fill("#paste-text", "dungeon = [[1,-2]]");
  await press(page, "Control+Enter");
  await holds(page, "1,-2");
  await says(page, "#notice", /^Read 1 row and 2 columns\.$/);
  await back(page);
  await holds(page, LEETCODE);
});

using("the keys, the slider and the address all move the same step", "grid=1&view=table", async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  for (const [key, step] of [["ArrowLeft", 0], ["ArrowRight", 1], ["End", 13], ["ArrowRight", 13], ["Home", 0], ["Space", 1]]) {
    await press(page, key);
    await isAt(page, step);
  }
  await page.clock.runFor(4500);
  assert.match(page.url(), /step=3$/);
  await press(page, "Space");
  await page.clock.runFor(9000);
  await isAt(page, 3);
  await page.fill("#slider", "5");
  await page.click("[value=table]");
  await isAt(page, 5);
  await page.click("[value=forward]");
  await page.focus("#rule");
  await page.selectOption("#rule", "best-low-point");
  await press(page, "Space");
  await page.clock.runFor(60_000);
  await isAt(page, 7);
  await says(page, "#play", /Play/);
  await back(page);
  await back(page);
  await says(page, "[aria-pressed=true]", /backward/);
  await isAt(page, 5);
});

using("a broken link says so", "cells=1,2;3", (page) => says(page, "#notice", /cannot be read: row 1 has 1 number/));

using("on a phone, Paste is in sight, and the pasted grid can be walked", "", async (page) => {
  assert.ok(await page.isVisible("#paste"));
  await page.tap("#edit");
  await page.tap("#paste");
  await page.fill("#paste-text", "1 -2\n3 4");
  await page.tap("#paste-use");
  await cell(page, 1).tap();
  await says(page, "#sentence", /1 − 2 = −1/);
}, PHONE);

using("once a key has walked the knight, Down is no longer for the menu", "", async (page) => {
  await page.focus("#grid");
  await press(page, "ArrowDown", "ArrowRight", "ArrowDown");
  assert.match(page.url(), /#cells=0,-1,2,-1;0,0,0,-2&view=play&route=RD$/);
});

using("a grid comes with the rule that its caption names, or else the one picked, or else one that fails", "", async (page) => {
  const ruleWith = async (label) => (await page.selectOption("#grid", { label }), page.textContent("#rule :checked"));
  await page.click("[value=forward]");
  assert.equal(await ruleWith("Two routes mixed up"), "mixed-routes (wrong here)");
  assert.equal(await ruleWith("A dip that pays off"), "best-low-point (wrong here)");
  await page.selectOption("#rule", "best-low-point");
  assert.equal(await ruleWith("A dip that does not pay"), "best-low-point (right here)");
  assert.equal(await ruleWith("The middle way wins"), "both-winners (wrong here)");
});

for (const [way, openMenu] of [
  ["a click", (page) => page.click("#grid")],
  ["a key", (page) => page.press("#grid", "Space")],
]) {
  using(`once the menu that ${way} opened is closed, Down walks the knight`, "cells=1,2;3,4", async (page) => {
    await openMenu(page);
    await press(page, "Escape", "ArrowDown");
    await holds(page, "1,2;3,4");
    await says(page, "#sentence", /1 \+ 3 = 4/);
  });

  using(`in the menu that ${way} opened, keys choose a grid, and one's own stays in it`, "cells=1,2;3,4", async (page) => {
    await openMenu(page);
    await press(page, "ArrowDown", "Enter");
    await holds(page, LEETCODE);
    await page.selectOption("#grid", { label: "Your grid (2×2)" });
    await holds(page, "1,2;3,4");
  });
}
