// Drives WebKitGTK by the WebDriver protocol, since Playwright needs a WebKit of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { eventually } from "./harness.js";

/** WebDriver's code for that key. */
export const ENTER = "\uE007";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program in a session of its own, with `folder` as its home. */
export function onVirtualDisplay(folder, ...command) {
  const child = spawn("xvfb-run", ["--auto-servernum", ...command], {
    env: { PATH: process.env.PATH, HOME: folder, NO_AT_BRIDGE: "1" },
    stdio: "ignore",
    detached: true,
  });
  const ended = once(child, "exit");
  return { pid: child.pid, stop: () => (process.kill(-child.pid), ended) };
}

/** Starts a browser with `folder` as its home. WebKit gives a driver only a private window. */
export async function launchWebKit(folder) {
  const port = await freePort();
  const driver = onVirtualDisplay(folder, "WebKitWebDriver", `--port=${port}`);
  async function ask(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(address, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => ask("GET", "/status"));
  const { sessionId } = await ask("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => ask("POST", `/session/${sessionId}${path}`, body);
  await post("/window/rect", { width: 1280, height: 900 });
  const onElement = (value, action, body) =>
    eventually(async () => {
      const [id] = Object.values(await post("/element", { using: "css selector", value }));
      await post(`/element/${id}/${action}`, body);
    });
  return {
    goTo: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    click: (selector) => onElement(selector, "click"),
    type: (selector, text) => onElement(selector, "value", { text }),
    evaluate: (run, ...args) =>
      post("/execute/sync", { script: `return (${run})(...arguments)`, args }),
    async close() {
      await ask("DELETE", `/session/${sessionId}`).catch(() => {});
      await driver.stop();
    },
  };
}
