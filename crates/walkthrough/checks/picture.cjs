// Takes the picture of the walkthrough that the README shows.

const { quit, visit } = require("./browser.cjs");

const PICTURE = "reports/figures/walkthrough.png";

async function take(page) {
  await page.selectOption("#grid", { label: "A ladder of choices" });
  await page.selectOption("#rule", "k-best");
  await page.click("#jump");
  await page.screenshot({ path: PICTURE });
  console.log(`wrote ${PICTURE}`);
}

visit("view=forward", take, { viewport: { width: 1200, height: 680 }, deviceScaleFactor: 1.5 }).finally(quit);
