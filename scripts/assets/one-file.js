// The one file's www/assets.js. The build fills in the worker's source, and the WebAssembly: in base64,
// which compresses badly, and so gzipped first.

import init from "../../www/pkg/knight_moves.js";

export { formats, scene } from "../../www/pkg/knight_moves.js";

const workerAddress = URL.createObjectURL(
  new Blob([String(process.env.WORKER)], { type: "text/javascript" }),
);
/** @type {ArrayBuffer} */
let bytes;

export async function load() {
  const packed = Uint8Array.from(atob(String(process.env.WHOLE_WASM)), (byte) => byte.charCodeAt(0));
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  bytes = await new Response(unpacked).arrayBuffer();
  await init({ module_or_path: bytes });
}

export function startWorker() {
  const worker = new Worker(workerAddress);
  worker.postMessage(bytes);
  return worker;
}

export const loadTester = () => import("../../www/code/section.js");
export const TESTER_ADVICE = "Reload the page.";
export const PYODIDE = null;
