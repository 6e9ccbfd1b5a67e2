// Starts a game's wasm, in a page or under Node.
/** @import { Game, GameFactory, Launch, Listener } from "./types.js" */

/**
 * Runs the game's `main`, which sets it up and returns.
 * @param {GameFactory} factory
 * @param {BufferSource} wasm
 * @param {Launch} launch
 * @param {Listener} page
 * @param {(line: string) => void} log
 * @returns {Promise<Game>}
 */
export async function startGame(factory, wasm, launch, page, log) {
  // Compiling from bytes works whatever type the server gives the file.
  const compiled = await WebAssembly.compile(wasm).catch((/** @type {Error} */ error) => {
    throw new Error(`game.wasm is damaged, or this browser is too old for it (${error.message})`);
  });
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(compiled, imports).then(done).catch(reject);
      return {};
    };
    factory({ launch, page, instantiateWasm, locateFile: String, print: log, printErr: log }).then(resolve, reject);
  });
}
