// www/types.d.ts against what the wasm really returns. Results are written out as literals, and `tsc`
// refuses a literal that has a field too many, too few, or of another type.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/tools.js";
import { caseAt, checkBytes, menu, scene } from "../../www/pkg/knight_moves.js";
import "./load.js";

function literal(value) {
  if (value instanceof Uint32Array) return "new Uint32Array()";
  if (value instanceof ImageData) return "new ImageData(1, 1)";
  if (Array.isArray(value)) return `[${value.map(literal)}]`;
  if (value === null || typeof value !== "object") return String(JSON.stringify(value));
  return `{${Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`)}}`;
}

test("the wasm returns what its types say", async () => {
  const bytes = (text) => Buffer.from(text);
  const views = ["all,distances", "try&hops=b3,off", "try&hops=b2", "search&step=2", "&board=30x30&x=1"];
  const results = {
    Opened: [
      scene(
        "",
        [
          ["width", "0"],
          ["height", "3"],
        ],
        true,
      ),
      ...views.map((view) => scene(`from=a1&to=d4&view=${view}`, [], true)),
    ],
    MenuEntry: menu(),
    ShownCase: ["e2 e4", "1\n1 9999"].map((input) => caseAt(bytes(input), null, [], [], [])),
    Verdict: [
      ["a1 b2", "2"],
      ["a1 b2", "4"],
      ["3 3 1 1", "1"],
    ].map((texts) => checkBytes(...texts.map(bytes), null)),
  };
  const lines = Object.entries(results).map(
    ([type, values]) =>
      `export const all${type}: import("../../www/types.js").${type}[] = ${literal(values)};`,
  );
  const file = join(ROOT, "target/types/results.ts");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, lines.join("\n"));
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  const tsc = spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, file], {
    encoding: "utf8",
  });
  assert.deepEqual([tsc.stdout + tsc.stderr, tsc.status], ["", 0]);
});
