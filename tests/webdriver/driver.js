// Firefox, or WebKit where ENGINE says so, through plain WebDriver calls.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { driverAdvice, findDriver, unusualBrowser } from "../../scripts/browsers.js";
import { fail, fetchedByWasmPack } from "../../scripts/tools.js";

export const isWebKit = process.env.ENGINE === "webkit";
export const downloads = mkdtempSync(join(tmpdir(), "knight-moves-"));

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");

const program = isWebKit
  ? "WebKitWebDriver"
  : (findDriver("firefox") ?? fetchedByWasmPack("geckodriver") ?? fail(driverAdvice("firefox")));
const driver = spawn(program, [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });

async function request(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    body: JSON.stringify(body),
    headers: { "content-type": "application/json" },
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

for (let tries = 0; tries < 100 && !(await request("GET", "/status").catch(() => null)); tries++)
  await sleep(100);
const prefs = {
  "browser.download.folderList": 2,
  "browser.download.dir": downloads,
  "browser.download.alwaysOpenPanel": false,
};
const firefox = { "moz:firefoxOptions": { binary: unusualBrowser("firefox"), args: ["-headless"], prefs } };
const { sessionId } = await request("POST", "/session", {
  capabilities: { alwaysMatch: isWebKit ? {} : firefox },
});
const post = (path, body = {}) => request("POST", `/session/${sessionId}${path}`, body);
await post("/window/rect", { width: 1300, height: 950 });

after(async () => {
  await request("DELETE", `/session/${sessionId}`).finally(() => driver.kill());
  rmSync(downloads, { recursive: true });
});

export const visit = (url) => post("/url", { url });
export const back = () => post("/back");
export const evaluate = (action, ...args) =>
  post("/execute/sync", { script: `return (${action})(...arguments)`, args });

const find = (selector) => post("/element", { using: "css selector", value: selector });
const idOf = async (selector) => Object.values(await find(selector))[0];

export const click = async (selector) => post(`/element/${await idOf(selector)}/click`);
export const type = async (selector, text) => post(`/element/${await idOf(selector)}/value`, { text });

export async function drag(from, to) {
  const moveTo = async (selector) => ({
    type: "pointerMove",
    origin: await find(selector),
    x: 0,
    y: 0,
    duration: 50,
  });
  const actions = [
    await moveTo(from),
    { type: "pointerDown", button: 0 },
    await moveTo(to),
    { type: "pointerUp", button: 0 },
  ];
  await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}
