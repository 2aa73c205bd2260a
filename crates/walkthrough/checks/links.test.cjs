// Addresses that people have kept, and those that the reports give.

const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { after, test } = require("node:test");
const { quit, reportLinks, shownGrid, using, visit } = require("./browser.cjs");

after(quit);

/** What the page shows, by the names that an address has for it. */
async function shownOn(page) {
  const view = await page.getAttribute("#views [aria-pressed=true]", "value");
  assert.ok(await page.isVisible("#question"));
  assert.equal(await page.innerText("#notice"), "");
  return {
    cells: (await page.evaluate(shownGrid)).join(";"),
    view,
    rule: view === "forward" ? await page.inputValue("#rule") : null,
    step: Number(await page.inputValue("#slider")),
  };
}

// The file has what the page of d46b289, and then of f4ce07b, showed at each address.
test("released addresses open the same grid, view, rule and step", async () => {
  for (const line of readFileSync(`${__dirname}/released.jsonl`, "utf8").trim().split("\n")) {
    const { hash, ...shown } = JSON.parse(line);
    await visit(hash, async (page) => assert.deepEqual(await shownOn(page), shown, hash));
  }
});

/** By the name of each grid that the reports link to: the words of its caption, and what the step shows of them. */
const TOPICS = {
  "A dip that does not pay": [/junction.* Safe wins/, /row 1, column 2 the rule drops \(−1, 1\) and keeps \(0, 0\)/],
  "A dip that pays off": [/junction.* Rich wins/, /row 1, column 2 .* it needed \(−1, 1\)|From row 0, column 0 .* That is the answer/],
  "A larger example": [/The −3 to its left needs 4/, /He is through, and the answer is/],
  "A ladder of choices": [/Four undominated states reach the junction/, /row 1, column 6 the rule keeps 4 states/],
  "Ten routes compared": [/Ten routes/, /At row 2, column 3/],
  "A list out of order": [/In column 2, the −2 breaks that order/, /row 1, column 2 .* out of order/],
  "Lanes of gates": [/Each gate adds a state/, /row 4, column 9 .* the true front/],
  "The left comb": [/3 plus that bit, so the bit is 0/, /health of 3\. That is the best/],
  "The right comb": [/3 plus that bit, so the bit is 1/, /health of 4\. That is the best/],
  "A list that doubles": [/ends with 16 states, and the true front with 1/, /row 4, column 8 .* keeps 16 states/],
};

test("each link from the reports opens at the step that its text is about, under a caption", async () => {
  assert.ok(reportLinks().size > 5);
  for (const hash of reportLinks()) {
    await visit(hash, async (page) => {
      const shown = { ...(await shownOn(page)), route: await page.evaluate(() => choices.moves) };
      for (const [name, value] of new URLSearchParams(hash)) assert.equal(`${shown[name]}`, value, hash);
      const topic = TOPICS[await page.textContent("#grid :checked")];
      assert.ok(topic, `${hash} needs its grid and a caption in crates/report/src/render/walkthrough.rs, and a line in TOPICS`);
      assert.match(await page.innerText("#about"), topic[0], hash);
      assert.match(await page.innerText("#sentence"), topic[1], hash);
    });
  }
});

using("ten routes are ten dots", "grid=7&view=forward&rule=pareto&step=12", async (page) => {
  assert.equal(await page.locator("#chart :is(.front, .dominated)").count(), 10);
});

using("the cells show a list that doubles", "grid=10&view=forward&rule=unsorted-merge&step=45", async (page) => {
  const notes = await page.locator("td b").allTextContents();
  // Each block ends a row lower, and two columns on.
  assert.deepEqual([0, 1, 2, 3, 4].map((block) => notes[block * (9 + 2)]), ["1/1", "2/1", "4/1", "8/1", "16/1"]);
});

using("the page links to the three beside it, and nowhere else", "", async (page) => {
  const links = await page.locator("a:visible").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  assert.deepEqual(links, ["index.html", "proofs.html", "performance.html"]);
  assert.equal(await page.locator("[href], [src]").count(), 3);
});
