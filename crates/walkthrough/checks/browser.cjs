// Opens walkthroughs in headless Chromium, for scripts/check-walkthrough.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

exports.COMMITTED = "reports/walkthrough.html";

/** The one browser of this process, which the first page starts. */
let browser;
exports.quit = () => browser?.close();

/** A page at this address, whose `faults` gathers its errors and whatever else it asks for. */
exports.open = async (hash, options = {}, file = exports.COMMITTED) => {
  browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ reducedMotion: "reduce", offline: true, ...options });
  const address = pathToFileURL(file).href;
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on("console", (message) => page.faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || page.faults.push(request.url()));
  await page.goto(`${address}#${hash}`);
  return page;
};

/** Uses a page, which must have no faults. */
exports.visit = async (hash, use, options, file) => {
  const page = await exports.open(hash, options, file);
  await use(page);
  assert.deepEqual(page.faults, [], hash);
  await page.close();
};

/** A test on the page at this address. */
exports.using = (name, hash, use, options) => test(name, () => exports.visit(hash, use, options));

/** The grid on the screen, whether it is being edited or not. It runs in the page. */
exports.shownGrid = () =>
  [...document.querySelectorAll("tr:has(td)")].map((row) =>
    [...row.querySelectorAll("td > :first-child")].map((cell) => Number((cell.value ?? cell.textContent).replace("−", "-"))),
  );

/** Runs a built program, such as `dungeon` or `examples/steps`, and returns what it prints. */
exports.run = (program, args, input) =>
  execFileSync(join(process.env.BUILT, program), args, { input, encoding: "utf8", maxBuffer: Infinity });

/** A grid of a family, such as "steep 20x20". */
exports.generate = (kind) => JSON.parse(exports.run("dungeon", ["generate", ...kind.split(" "), "--seed", "5"]));

exports.linkTo = (grid) => `cells=${grid.join(";")}`;

/** The hashes of the reports' links to the page. */
exports.reportLinks = () => {
  const reports = ["why-forward-dp-fails", "proofs"].map((name) => readFileSync(`reports/${name}.md`, "utf8"));
  return new Set([...reports.join("\n").matchAll(/walkthrough\.html#([^\s)>]+)/g)].map((found) => found[1]));
};
