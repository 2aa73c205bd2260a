// Edits and pastes in each engine, since they treat focus, selection and history differently.

const assert = require("node:assert/strict");
const { after, afterEach, before, describe, test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { shownGrid } = require("./browser.cjs");
const engines = require("./engines.cjs");

const CELLS = "-1,2,3;4,5,6";
const cell = (row, col) => `[aria-label="row ${row}, column ${col}"]`;

for (const [name, start] of Object.entries(engines)) {
  describe(name, () => {
    let page;
    before(async () => (page = await start()));
    after(() => page?.close());
    afterEach(async () => assert.deepEqual(await page.run(() => window.faults), []));

    const read = (selector, property) => page.run(([selector, property]) => document.querySelector(selector)[property], [selector, property]);
    const cells = async () => (await page.run(shownGrid)).join(";");
    const says = async (selector, pattern) => assert.match(await read(selector, "innerText"), pattern);
    const holds = async (expected) => assert.equal(await cells(), expected);
    const comesTo = async (look, expected) => {
      for (let tries = 0; tries < 100 && (await look()) !== expected; tries++) await sleep(100);
      assert.equal(await look(), expected);
    };
    const click = async (...selectors) => {
      for (const selector of selectors) await page.click(selector);
    };
    /** Opens the page with this text on the clipboard. */
    async function open(copied = "") {
      await page.open(`cells=${CELLS}`);
      await page.run(() => ((window.faults = []), addEventListener("error", ({ message }) => faults.push(message))));
      if (!copied) return;
      await click("#paste");
      await enter(copied);
      await page.press("Control+c");
      await click("#paste-cancel");
    }
    /** Puts a text in the open dialog, and selects it. */
    const enter = (text) => page.run((text) => Object.assign(document.querySelector("#paste-text"), { value: text }).select(), text);

    test("what is typed in a clicked cell takes the place of its number", async () => {
      await open();
      await click("#edit", cell(0, 0));
      await page.press("7");
      await click(cell(1, 1));
      await page.press("-", "8", "Enter", "9");
      await click("#edit");
      await holds("7,2,3;4,-8,9");
    });

    for (const [button, expected] of [["#edit", CELLS], ["#add-row", "-1,2,3;0,0,0;4,5,6"]]) {
      test(`a fraction in a cell gets a message that outlasts ${button}`, async () => {
        await open();
        await click("#edit", cell(0, 1));
        await page.press(..."-2.5");
        await click(button);
        await says("#notice", /still 2: “-2.5” at row 0, column 1 is not a whole number/);
        await holds(expected);
        await page.press("x");
        await says("#notice", /^$/);
      });
    }

    test("a refused cell keeps its mark and its message until it is typed in again", async () => {
      await open();
      await click("#edit", cell(0, 0));
      await page.press(..."-8o", "Tab", "4");
      await says("#notice", /still −1: “-8o”/);
      assert.equal(await read("input:invalid", "ariaLabel"), "row 0, column 0");
      await click(cell(0, 0));
      await page.press("8");
      await says("#notice", /^$/);
      await holds("8,4,3;4,5,6");
    });

    for (const keys of [["9", "Escape"], ["9", "x", "Enter"], ["9", "Escape", "8", "Escape"]]) {
      test(`after an edit and then ${keys}, one Back undoes the edit`, async () => {
        await open();
        await click("#edit", cell(0, 0));
        await page.press("7", "Enter", ...keys);
        await page.run(() => history.back());
        await comesTo(cells, CELLS);
      });
    }

    test("Escape undoes the typing in a cell, and then ends the editing", async () => {
      await open();
      await click("#edit", cell(0, 1));
      await page.press("9", "9", "Escape");
      await holds(CELLS);
      await says("#edit", /Done/);
      await page.press("Escape");
      await says("#edit", /Edit/);
      await holds(CELLS);
    });

    test("a digit typed with no cell in focus changes nothing", async () => {
      await open();
      await click("#edit");
      await page.press("3");
      await says("[aria-pressed=true]", /Try it yourself/);
      await holds(CELLS);
    });

    test("one number is pasted into a cell", async () => {
      await open("-7");
      await click("#edit", cell(1, 0));
      await page.press("Control+v", "Enter");
      await holds("-1,2,3;-7,5,6");
    });

    for (const [text, clicks] of [["-7", []], ["-7", ["#edit"]], ["7\t8\t9", ["#edit"]], ["7\t8\t9", ["#edit", cell(1, 0)]]]) {
      test(`${JSON.stringify(text)} pasted after ${clicks.length} clicks replaces the grid only when asked to`, async () => {
        await open(text);
        await click(...clicks);
        await page.press("Control+v");
        await says("#paste-fault", /would replace the whole grid/);
        await holds(CELLS);
        await click("#paste-use");
        await holds(text.replaceAll("\t", ","));
        await says("#edit", /Edit/);
      });
    }

    test("a grid is pasted anywhere on the page", async () => {
      await open("Example 1:\nInput: dungeon = [[-2,-3],[5,1]]\nOutput: 3");
      await page.press("Control+v");
      await holds("-2,-3;5,1");
    });

    for (const [text, expected] of [["-1 2\n3 4", "-1,2;3,4"], ["8", "5,6;7,8"]]) {
      test(`after a refusal, a paste of ${JSON.stringify(text)} gives ${expected}`, async () => {
        await open(text);
        await click("#paste");
        await enter("5 6\n7 x");
        await click("#paste-use");
        await says("#paste-fault code", /^7 x$/);
        await says("#paste-fault mark", /^x$/);
        await page.press("Control+v");
        await click("#paste-use");
        await holds(expected);
      });
    }

    test("the address follows 150 quick clicks on Random", async () => {
      await open();
      await page.run(() => Array.from({ length: 150 }).forEach(() => document.querySelector("#random").click()));
      await comesTo(() => page.run(() => location.hash), `#cells=${await cells()}&view=play`);
    });
  });
}
