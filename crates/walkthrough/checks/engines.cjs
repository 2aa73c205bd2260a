// One way to use the page in Chromium and in WebKit, with real clicks, keys and clipboard.
//
// An engine has `open(hash)`, `click(selector)`, `press(...keys)`, `run(function, argument)` and
// `close()`. A key is a character, a name such as "Enter", or a chord such as "Control+v".

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { createServer } = require("node:net");
const { setTimeout: sleep } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const { COMMITTED, open, quit } = require("./browser.cjs");

exports.Chromium = async () => {
  let page;
  return {
    async open(hash) {
      await page?.close();
      page = await open(hash);
    },
    click: (selector) => page.click(selector),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    run: (body, argument) => page.evaluate(body, argument),
    close: quit,
  };
};

/** WebDriver's codes for the keys that have names. */
const KEYS = { Control: "\uE009", Tab: "\uE004", Enter: "\uE007", Escape: "\uE00C" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKitWebDriver, and returns it with a function that sends it a command. */
async function webDriver() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  };
  while (!(await send("GET", "/status").catch(() => null))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver ended with status ${driver.exitCode}`);
    await sleep(50);
  }
  return { driver, send };
}

exports.WebKit = async () => {
  const { driver, send } = await webDriver();
  const { sessionId } = await send("POST", "/session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  await post("window/rect", { width: 1280, height: 800 });
  return {
    async open(hash) {
      // A change of the hash alone would not load the page again.
      await post("url", { url: "about:blank" });
      await post("url", { url: `${pathToFileURL(COMMITTED).href}#${hash}` });
    },
    async click(selector) {
      const [element] = Object.values(await post("element", { using: "css selector", value: selector }));
      await post(`element/${element}/click`);
    },
    async press(...keys) {
      for (const key of keys) {
        const values = key.split(/(?<=.)\+/).map((name) => KEYS[name] ?? name);
        const actions = [...values.map((value) => ({ type: "keyDown", value })), ...values.toReversed().map((value) => ({ type: "keyUp", value }))];
        await post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      }
    },
    run: (body, argument = null) => post("execute/sync", { script: `return (${body})(arguments[0])`, args: [argument] }),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
};
