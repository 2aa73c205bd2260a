// The reports' web pages and the lesson's live figure, in a browser. scripts/check-site runs this.

const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };
const STILL = 'img[src="figures/crossing.svg"]';

let browser;
before(async () => (browser = await chromium.launch({ executablePath: process.env.CHROMIUM })));
after(() => browser?.close());

/** Opens a page with no network, and fails if it has an error or misses a file. */
async function visit(name, options, use) {
  const page = await browser.newPage({ offline: true, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("requestfailed", (request) => faults.push(request.url()));
  await page.goto(pathToFileURL(`reports/${name}`).href);
  await use(page);
  await page.close();
  assert.deepEqual(faults, [], name);
}

const numbers = (text) => text.replaceAll("−", "-").match(/-?\d+/g).map(Number);

/** Holds all that the figure shows to the lesson's grid and formulas, for this last cell. */
async function assertShows(page, last, verdict) {
  const [x, lesson] = [1 - last, readFileSync("reports/why-forward-dp-fails.md", "utf8")];
  const [safe, rich] = [x, Math.max(2, x - 1)];
  const read = async (selector) => numbers((await page.locator(`#live ${selector}`).allTextContents()).join(" "));
  const cells = await page.$$eval("#live .cell:not(.start)", (all) => all.map((cell) => cell.firstChild.data));
  const opening = numbers(lesson.match(/^\[first grid\]: .*cells=([^&]*)/m)[1]);
  assert.deepEqual(numbers(cells.join(" ")), opening.with(-1, last));
  assert.deepEqual(await read(".discs .safe"), [safe, safe, safe, safe, safe, safe + last]);
  assert.deepEqual(await read(".discs .rich"), [rich, rich, rich - 1, rich + 1, rich + 1, rich + 1 + last]);
  assert.deepEqual(await read("figcaption"), [last, x, safe, rich]);
  assert.equal(await page.innerText("#live figcaption b"), verdict);

  // The line stands on the tick of x, and each dot is on the line, level with the tick of its start.
  const [cut, xTick] = [await centre(page, "#live .cut"), await centre(page, tick(x, 0))];
  assert.ok(Math.abs(cut.x - xTick.x) < 2);
  for (const [name, start] of Object.entries({ safe, rich })) {
    const [dot, yTick] = [await centre(page, `#live circle.${name}`), await centre(page, tick(start, 1))];
    assert.ok(Math.hypot(dot.x - cut.x, dot.y - yTick.y) < 3, name);
  }
}

/** Selects a tick of the plot: on the x axis for 0, and on the y axis for 1. */
const tick = (value, axis) => `#live text:text-is("${value}") >> nth=${axis}`;

async function centre(page, selector) {
  const { x, y, width, height } = await page.locator(selector).evaluate((it) => it.getBoundingClientRect().toJSON());
  return { x: x + width / 2, y: y + height / 2 };
}

test("the slider takes the last cell through every value, down to that of exercise 1", () =>
  visit("index.html", {}, async (page) => {
    await assertShows(page, -2, "Rich wins.");
    await page.press("#live input", "End");
    for (const [fall, verdict] of ["Safe wins.", "They tie.", ...Array(4).fill("Rich wins.")].entries()) {
      await assertShows(page, 0 - fall, verdict);
      await page.keyboard.press("ArrowRight");
    }
  }));

test("a finger drags the slider, but a swipe that scrolls the page leaves it", () =>
  visit("index.html", PHONE, async (page) => {
    await page.$eval("#live", (figure) => figure.scrollIntoView());
    const [{ x, y }, session] = [await centre(page, "#live input"), await page.context().newCDPSession(page)];
    const swipe = async (right, up) => {
      for (const [type, part] of [["touchStart", 0], ["touchMove", 0.5], ["touchMove", 1], ["touchEnd", 1]])
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + right * part, y: y - up * part }] });
    };
    await swipe(90, 0);
    await swipe(0, 90);
    assert.equal(await page.inputValue("#live input"), "-5");
  }));

test("on a phone, a tap on a picture shows it at full size, and another fits it again", () =>
  visit("proofs.html", PHONE, async (page) => {
    const picture = page.locator('img[src="figures/lanes-grid.svg"]');
    for (const isFull of [true, false]) {
      await page.locator(".frame", { has: picture }).tap();
      assert.equal(await picture.evaluate((it) => it.width === it.naturalWidth), isFull);
    }
  }));

test("a table that is wider than a phone marks the side that has more", () =>
  visit("proofs.html", PHONE, async (page) => {
    const table = page.locator("table", { hasText: "Largest front" });
    const background = () => table.screenshot({ style: "tr { opacity: 0 } table { scrollbar-width: none }" });
    const atStart = await background();
    await table.evaluate((it) => it.scrollTo(it.scrollWidth, 0));
    assert.ok(!atStart.equals(await background()));
  }));

test("the still picture stands in for the live one, in print and with no script", async () => {
  const shown = async (page) => ({ live: await page.isVisible("#live"), still: await page.isVisible(STILL) });
  await visit("index.html", {}, async (page) => {
    assert.deepEqual(await shown(page), { live: true, still: false });
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await shown(page), { live: false, still: true });
  });
  await visit("index.html", { javaScriptEnabled: false }, async (page) => {
    assert.deepEqual(await shown(page), { live: false, still: true });
  });
});

test("print shows the folds, and has the answers only on a last page", () =>
  visit("index.html", { javaScriptEnabled: false }, async (page) => {
    const seen = (selector) => page.$$eval(selector, (all) => [...new Set(all.map((it) => it.checkVisibility()))]);
    const parts = ["details:not(.answer) > p", ".answer > p", "#answers li"];
    assert.deepEqual(await Promise.all(parts.map(seen)), [[false], [false], [false]]);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await Promise.all(parts.map(seen)), [[true], [false], [true]]);
    const texts = (selector) => page.locator(selector).allTextContents();
    assert.deepEqual(await texts("#answers p"), await texts(".answer p"));
    assert.equal(await page.$eval("main > #answers:last-child", (it) => getComputedStyle(it).breakBefore), "page");
  }));

for (const name of ["index.html", "proofs.html", "performance.html"]) {
  /** Opens the folds, and gives what then has more than it shows, among these. */
  const cut = async (page, selector) => {
    await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
    return page.$$eval(selector, (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML.slice(0, 200)));
  };
  test(`${name} and its pictures fit a phone, and it has a dark mode`, () =>
    visit(name, { ...PHONE, colorScheme: "dark" }, async (page) => {
      assert.deepEqual(await cut(page, "html, p:has(img), .frame"), []);
      const { color, backgroundColor } = await page.$eval("body", (body) => ({ ...getComputedStyle(body) }));
      assert.ok(Math.min(...numbers(color)) > 200 && Math.max(...numbers(backgroundColor)) < 50);
    }));
  test(`no table of ${name} is cut at 1280 px`, () =>
    visit(name, { viewport: { width: 1280, height: 720 } }, async (page) => assert.deepEqual(await cut(page, "html, table"), [])));
}
