// The page's main jobs in a browser other than Chromium, from the site, the source and the one file.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Key } from "selenium-webdriver";
import { serveFolder, until } from "../common/page.js";
import { click, downloads, driver, evaluate, find, isWebKit, read, says, type, visit } from "./driver.js";

const [site, source] = [await serveFolder("site"), await serveFolder(".")];
after(site.close);
after(source.close);

const E2_E4 = "To get from e2 to e4 takes 2 knight moves.\n";
const square = (name) => `[data-square=${name}]`;

const PAGES = {
  "the site": site.url,
  "the source": source.url,
  "the one file": new URL("../../site/knight-moves.html", import.meta.url).href,
};
for (const [name, url] of Object.entries(PAGES)) {
  test(`${name}: two clicks give a route, a drag moves its end, and Back undoes that`, async () => {
    await visit(url);
    await says("#hint", /^Click a start/);
    await click(square("a1"));
    await click(square("h8"));
    await says("#answer", "To get from a1 to h8 takes 6 knight moves.");
    await driver
      .actions()
      .dragAndDrop(find(square("h8")), find(square("d4")))
      .perform();
    await says("#answer", /a1 to d4 takes 2/);
    await driver.navigate().back();
    await says("#answer", /a1 to h8/);
  });

  test(`${name}: a path is judged`, async () => {
    await find("#squares").clear();
    await type("#squares", `knightMoves([0,0],[3,3]) [3,3] [1,2] [0,0]${Key.ENTER}`);
    await says("#coach", /^The path runs backwards/);
  });

  test(`${name}: a large board is drawn`, async () => {
    await visit(`${url}#from=a1&to=all1000&board=1000x1000`);
    await says("#answer", /takes 666/);
    await until(async () => (await read("#picture", "width")) === 128, true);
  });

  test(`${name}: judge input is answered, an output is checked, and the answers are downloaded`, async () => {
    await type("#input", "e2 e4");
    await until(() => read("#output", "value"), E2_E4);
    await click("#check summary");
    await type("#yours", E2_E4.replace("takes 2", "takes 3").trim());
    await says("#verdict", /^Wrong answer: 1 of 1 case/);
    if (isWebKit) {
      // Under WebDriver it saves nothing, so the file is read as the page hands it over.
      await evaluate(() => {
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) =>
          blob.text().then((text) => Object.assign(document, { title: JSON.stringify(text) })) &&
          create(blob);
      });
      await click("#download");
      await says("title", JSON.stringify(E2_E4));
    } else {
      const file = join(downloads, "uva439.out");
      await click("#download");
      await until(() => existsSync(file) && readFileSync(file, "utf8"), E2_E4);
      rmSync(file);
    }
  });

  test(`${name}: a file that is too large to show is answered`, async () => {
    await evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["e2 e4\n".repeat(200_000)], "input.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await says("#summary", "200,000 cases.");
    await until(() => read("#output", "value"), /^To get from e2 to e4/);
  });
}
