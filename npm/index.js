// The package's promised API. The wasm's other exports are the page's own.

export { answer, check, default, distances, formats, generate, route } from "../www/pkg/knight_moves.js";
