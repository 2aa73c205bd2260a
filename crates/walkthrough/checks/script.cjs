// The part of the page's script that needs no browser.

const { readFileSync } = require("node:fs");

const source = ["solve", "rules", "text", "cells", "read"].map((name) => readFileSync(`${__dirname}/../page/${name}.js`, "utf8"));
module.exports = Function(`${source.join("")} return { solve, runRule, RULES, fromRows, toRows, readGrid };`)();
