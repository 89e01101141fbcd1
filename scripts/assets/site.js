// The site's www/assets.js. The build fills in the files' names.

import load, { formats, scene } from "../../www/pkg/board/knight_moves.js";

export async function loadModule() {
  await load({ module_or_path: String(process.env.LIGHT_WASM) });
  return { formats, scene };
}

export function startWorker() {
  const worker = new Worker(String(process.env.WORKER));
  worker.postMessage(process.env.WHOLE_WASM);
  return worker;
}
