// Reads the page's address, and fetches the files that the game needs.
/** @import { Launch } from "./types.js" */

const largestReplay = 256 << 20;

/**
 * @param {URLSearchParams} query
 * @param {string} name
 * @param {number} most
 */
function wholeNumber(query, name, most) {
  const text = query.get(name);
  if (text === null) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > most) {
    throw new Error(`${name}=${text}: it must be a whole number from 0 to ${most}`);
  }
  return Number(text);
}

/**
 * @param {URL} url
 * @param {string} name For messages.
 * @param {(got: number, expected: number) => void} progress
 * @param {RequestMode} mode
 * @param {number} limit
 */
async function fetchBytes(url, name, progress, mode = "cors", limit = Infinity) {
  try {
    const response = await fetch(url, { mode });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const expected = Number(response.headers.get("Content-Length"));
    const reader = response.body.getReader();
    const chunks = [];
    let got = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      got += part.value.length;
      if (Math.max(got, expected) > limit) {
        await reader.cancel();
        throw new Error(`it is larger than the limit of ${limit} bytes`);
      }
      // A server that compresses tells the packed length, which `got` overtakes.
      progress(got, Math.max(got, expected));
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    throw new Error(`Could not load ${name}: ${/** @type {Error} */ (error).message}`, { cause: error });
  }
}

/** @param {string} name */
function replayUrl(name) {
  const url = new URL(name, location.href);
  if (url.origin !== location.origin || url.protocol !== location.protocol) {
    throw new Error(`replay=${name}: a replay must come from this page's own site`);
  }
  return url;
}

/**
 * @param {HTMLProgressElement} bar
 * @returns {Promise<{wasm: BufferSource, launch: Launch}>}
 */
export async function load(bar) {
  const query = new URLSearchParams(location.search);
  const replayName = query.get("replay");
  const headless = query.has("headless");
  const renderer = query.get("renderer") ?? "";
  const ticks = wholeNumber(query, "ticks", 2e9);
  const seed = wholeNumber(query, "seed", Number.MAX_SAFE_INTEGER) ?? (headless ? 0 : Date.now());
  if (!["", "cpu", "gl"].includes(renderer)) throw new Error(`renderer=${renderer}: it must be cpu or gl`);
  if (headless && replayName === null && ticks === undefined) throw new Error("headless needs replay or ticks");
  const replayFrom = replayName === null ? null : replayUrl(replayName);

  /** @type {Map<string, [number, number]>} */
  const sizes = new Map();
  /** @type {(name: string) => (got: number, expected: number) => void} */
  const progress = (name) => (got, expected) => {
    const all = [...sizes.set(name, [got, expected]).values()];
    // The pack is most of the download, so the share means nothing until its size is known.
    if (!sizes.has("game.pack")) return;
    bar.max = all.reduce((sum, size) => sum + size[1], 0);
    bar.value = all.reduce((sum, size) => sum + size[0], 0);
  };
  /** @param {string} name */
  const gameFile = (name) => fetchBytes(new URL(name, import.meta.url), name, progress(name));
  const [wasm, pack, replay] = await Promise.all([
    gameFile("game.wasm"),
    gameFile("game.pack"),
    // The mode also refuses a redirect to another origin.
    replayFrom ? fetchBytes(replayFrom, `${replayName}`, progress(""), "same-origin", largestReplay) : undefined,
  ]);
  /** @param {string} text */
  const utf8 = (text) => new TextEncoder().encode(text);
  const names = { replay_name: utf8(replayName ?? ""), renderer: utf8(renderer) };
  return { wasm, launch: { pack, replay, seed, ticks, headless, ...names } };
}
