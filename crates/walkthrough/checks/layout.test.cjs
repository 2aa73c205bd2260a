// What has to be in sight, on screens from a small phone to a projector.

const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { generate, linkTo, quit, reportLinks, using, visit } = require("./browser.cjs");

const KINDS = ["tiny 3x3", "extreme 5x4", "lanes 9x13", "steep 20x20"];
const SCREENS = [
  [320, 568, "dark"],
  [375, 553, "light"],
  [568, 320, "light"],
  [844, 340, "dark"],
  [1280, 720, "dark"],
  [1920, 1080, "light"],
];
const KEYS = ["ArrowRight", "ArrowDown", "1", "ArrowRight", "End", "ArrowLeft", "2", "ArrowRight", "3", "End", "ArrowLeft"];

after(quit);

/** The claims that do not hold. It runs in the page. */
function faults({ isPhone, hasStepped }) {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
  const [[frame], [controls], now, slider] = [boxes("#scroller"), boxes("footer"), boxes("td.now"), document.querySelector("#slider")];
  const isSeen = ({ left, right, top, bottom }) =>
    left >= frame.left - 1 && right <= frame.right + 1 && top >= Math.max(0, frame.top) - 1 && bottom <= Math.min(frame.bottom, controls.top) + 1;
  const isEnd = hasStepped && document.body.dataset.view !== "play" && slider.value === slider.max;
  const overlap = (a, b) => a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  const [numbers, bars] = [boxes("#chart.bars text"), boxes("#chart.bars rect")];
  const holds = {
    "the page is no wider than the screen": document.documentElement.scrollWidth <= innerWidth,
    "the controls are in sight": controls.bottom <= innerHeight + 1,
    "the step's cell is in sight": !hasStepped || now.length === 0 || now.some(isSeen),
    "the whole board shows at the end": !isEnd || boxes("td").every(isSeen),
    "the chart's numbers are clear": !numbers.some((number) => [...numbers, ...bars].some((other) => overlap(number, other))),
    "a finger can hit each control": !isPhone || boxes("button:not(.more), select").every(({ height }) => height === 0 || height >= 44),
  };
  return Object.keys(holds).filter((claim) => !holds[claim]);
}

/** Those of these parts that are not wholly between the top of the screen and the controls. It runs in the page. */
function outOfSight(selectors) {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  return selectors.filter((selector) => box(selector).top < -1 || box(selector).bottom > box("footer").top + 1);
}

for (const [width, height] of [[568, 320], [844, 390], [375, 667], [1366, 650]]) {
  test(`a jump, or a link to a step, shows the sentence and the key at ${width}×${height}`, async () => {
    const options = { viewport: { width, height }, hasTouch: width < 900 };
    const dominated = "cells=-9,-4,6,6;4,-3,6,0;-5,0,4,4&view=forward&rule=best-sum";
    const jumps = [dominated, ...[1, 6, 8, 9, 11].map((grid) => `grid=${grid}&view=forward`)];
    for (const hash of [...jumps, "grid=1&view=forward&step=7", ...reportLinks().values()]) {
      await visit(hash, async (page) => {
        if (jumps.includes(hash)) await page.click("#jump");
        assert.deepEqual(await page.evaluate(outOfSight, ["#sentence", "#board-key", "td.now"]), [], hash);
      }, options);
    }
  });
}

for (const view of ["table", "diagonals", "forward"]) {
  for (const [way, hash] of [["its button", ""], ["a link", `grid=12&view=${view}`]]) {
    using(`on a phone, the sentence that opens ${view} is in sight after ${way}`, hash, async (page) => {
      if (!hash) await page.click(`[value=${view}]`);
      assert.deepEqual(await page.evaluate(outOfSight, ["#sentence", "#board"]), []);
    }, { viewport: { width: 390, height: 664 }, hasTouch: true });
  }
}

using("a new row or column is in sight on a board that scrolls", linkTo(generate("harsh 12x19")), async (page) => {
  await page.click("#edit");
  for (const button of ["#add-row", "#add-col"]) {
    await page.click(button);
    const [frame, last] = [await page.locator("#scroller").boundingBox(), await page.locator("td").last().boundingBox()];
    assert.ok(last.y + last.height <= frame.y + frame.height && last.x + last.width <= frame.x + frame.width, button);
  }
}, { viewport: { width: 1366, height: 650 } });

for (const [width, height, colorScheme] of SCREENS) {
  const isPhone = width < 900;
  for (const kind of KINDS) {
    using(`every view of ${kind} fits ${width}×${height}, in ${colorScheme}`, linkTo(generate(kind)), async (page) => {
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(paper === "rgb(255, 255, 255)", colorScheme === "light");
      for (const [index, key] of KEYS.entries()) {
        await page.keyboard.press(key);
        const found = await page.evaluate(faults, { isPhone, hasStepped: key.length > 1 });
        assert.deepEqual(found, [], `after ${KEYS.slice(0, index + 1)}: not so that ${found.join(", or ")}`);
      }
    }, { viewport: { width, height }, colorScheme, hasTouch: isPhone });
  }
}
