// Serves a JavaScript solution. language.rs describes the protocol.
"use strict";
const fs = require("fs");
const vm = require("vm");
const { Worker, isMainThread } = require("worker_threads");

const SOURCE = "solution.js";
const exit = process.exit.bind(process);

/** @param {unknown} error */
function fail(error) {
  const stack = String((error instanceof Error && error.stack) || error).split("\n");
  const own = stack.filter((line) => !/^\s+at /.test(line) || line.includes(SOURCE));
  fs.writeSync(2, own.slice(0, 10).join("\n") + "\n");
  exit(1);
}

/** @returns {(grid: number[][]) => unknown} */
function load() {
  const source = fs.readFileSync(SOURCE, "utf8");
  const readFile = fs.readFileSync;
  fs.readFileSync = (path, options) => (path === 0 || path === "/dev/stdin" ? "" : readFile(path, options));
  for (const name of Object.keys(console)) console[name] = () => {};
  process.stdout.write = process.stderr.write = () => true;
  process.exit = (code) => {
    throw new Error(`process.exit(${code}) was called`);
  };
  const module = { exports: {} };
  Object.assign(globalThis, { require, module, exports: module.exports });

  let problem = new Error("calculateMinimumHP is not defined");
  try {
    vm.runInThisContext(source, { filename: SOURCE });
  } catch (error) {
    // The file's own tests may fail. That matters only if it defined nothing.
    problem = error;
  }
  const owners = ["/*OWNER*/", "({ calculateMinimumHP })", "module.exports", "({ calculateMinimumHP: module.exports })"];
  for (const code of owners) {
    try {
      const owner = vm.runInThisContext(`() => ${code}`);
      if (typeof owner().calculateMinimumHP === "function") return (grid) => owner().calculateMinimumHP(grid);
    } catch {
      // It is defined in one of the other ways.
    }
  }
  fail(problem);
}

/** @returns {Generator<number[]>} */
function* lines() {
  const buffer = Buffer.alloc(1 << 16);
  for (let rest = "", count; (count = fs.readSync(0, buffer)) > 0; ) {
    const whole = (rest + buffer.latin1Slice(0, count)).split("\n");
    rest = whole.pop();
    for (const line of whole) yield line.split(" ").map(Number);
  }
}

function serve() {
  const solve = load();
  const input = lines();
  fs.writeSync(1, "\n@dungeon ready\n");
  for (const [rows] of input) {
    const grid = Array.from({ length: rows }, () => input.next().value);
    try {
      const answer = solve(grid);
      fs.writeSync(1, `\n@dungeon ${/string|object/.test(typeof answer) ? JSON.stringify(answer) : answer}\n`);
    } catch (error) {
      fail(error);
    }
  }
}

// Only a worker can be given a deep stack. Its own streams keep ours from becoming non-blocking.
if (isMainThread) {
  const options = { resourceLimits: { stackSizeMb: 64 }, stdout: true, stderr: true };
  new Worker(__filename, options).on("error", fail).on("exit", exit);
} else {
  serve();
}
