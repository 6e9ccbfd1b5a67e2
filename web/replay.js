// Plays a replay through a game's browser build under Node, and prints the last line as `--headless` does. Given a
// file with a desktop's hash for every tick, it writes into that the first tick that differs and the state, or nothing.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startGame } from "./reel/start.js";

const [folder, file, comparison] = process.argv.slice(2);
if (!file) {
  console.error("Usage: node web/replay.js build/web/GAME FILE.replay");
  process.exit(2);
}

let state = new Uint8Array();

/** @param {import("./reel/types.js").Game} game */
function compare(game) {
  const hashes = readFileSync(comparison);
  for (let tick = 0; tick < hashes.length / 8; ++tick) {
    if (game._reel_hash_at(tick) === hashes.readBigInt64LE(8 * tick)) continue;
    game._reel_hash_at(-1);
    return Buffer.concat([new Uint8Array(Uint32Array.of(tick).buffer), state]);
  }
  return "";
}

/** @type {import("./reel/types.js").Listener} */
const listener = {
  parts: { get: (name, at, size) => readFileSync(join(folder, "parts", `${name}.bin`)).subarray(at, at + size) },
  download: (bytes) => (state = bytes),
  fail: () => process.exit(2), // The game has printed why.
  finish(lastLine, status, trouble) {
    console.log(lastLine);
    if (trouble) console.error(`error: ${file}: ${trouble}`);
    process.exitCode = status;
  },
};

try {
  // The glue is built for a page: it looks these up as it loads, though a headless run never uses them.
  Object.assign(globalThis, { window: {}, document: {} });
  /** @param {string} name */
  const read = (name) => readFileSync(join(folder, name));
  const { default: factory } = await import(`data:text/javascript;base64,${read("game.js").toString("base64")}`);
  const launch = { pack: read("game.pack"), replay: readFileSync(file), replay_name: Buffer.from(file), headless: true };
  const game = await startGame(factory, read("game.wasm"), launch, listener, console.error);
  if (comparison) writeFileSync(comparison, compare(game));
  else while (game._reel_frame(0));
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 2;
}
