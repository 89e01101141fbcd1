// How many round trips it takes for a link's route to show: the time that latency adds, in units of it.

import { serve } from "../npm/server.js";
import { launchChromium } from "../scripts/chromium.js";

const LATENCY = 300;
const RUNS = 5;

const browser = await launchChromium();

/** The median ms until the answer shows. @param {string} url @param {number} latency */
async function timeToRoute(url, latency) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
    await page.goto(`${url}#from=a1&to=h8`, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector("#answer")?.textContent && performance.now(),
    );
    times.push(Number(await shown.jsonValue()));
    await page.close();
  }
  return times.sort((a, b) => a - b)[(RUNS - 1) / 2];
}

const server = await serve(0);
const [quick, slow] = [await timeToRoute(server.url, 0), await timeToRoute(server.url, LATENCY)];
const trips = ((slow - quick) / LATENCY).toFixed(1);
console.log(
  `${"the first route".padEnd(52)}${slow.toFixed(0).padStart(8)} ms, ${trips} round trips (target 3)`,
);
server.close();
await browser.close();
