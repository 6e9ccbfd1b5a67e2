// `reel serve` beside a plain relay on `ws`, each on one core, under the same load from another.
// Usage: node compare.js [SECONDS [ROOMS [reel|ws]]]
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const [seconds = "20", rooms = "500", only] = process.argv.slice(2);
/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * @param {string} core
 * @param {string[]} command
 */
function start(core, command) {
  const child = spawn("taskset", ["-c", core, ...command], { stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, line: async () => String((await lines.next()).value) };
}

/** @param {string[]} command */
async function measure(command) {
  const relay = start("0", command);
  const port = /127\.0\.0\.1:(\d+)/.exec(await relay.line())?.[1] ?? "";
  const status = () => readFileSync(`/proc/${relay.child.pid}/stat`, "utf8").split(" ").map(Number);
  const cpu = () => (status()[13] + status()[14]) / 100;
  /** @type {number[]} */
  const megabytes = [];
  const load = start("1", [beside("../../build/bin/relay_load"), port, rooms, seconds]);
  await load.line();
  const before = cpu();
  const sampler = setInterval(() => megabytes.push(Math.round(status()[23] / 25.6) / 10), Number(seconds) * 95);
  const { sent, heard, median, p99 } = JSON.parse(await load.line());
  const share = (cpu() - before) / Number(seconds);
  clearInterval(sampler);
  relay.child.kill();
  return { share, text: `${(100 * share).toFixed(1)}% of a core; delay ${median} ms, 99th percentile ${p99} ms; ` +
    `${sent - heard} of ${sent} lost; MB ${megabytes.join(" ")}` };
}

const relays = { reel: [beside("../../build/bin/reel"), "serve", "--port", "0"], ws: [process.execPath, beside("plain.js")] };
const shares = [];
for (const [name, command] of Object.entries(relays)) {
  if (only && only !== name) continue;
  const { share, text } = await measure(command);
  shares.push(share);
  console.log(`${name}: ${text}`);
}
if (!only) console.log(`reel takes ${(shares[0] / shares[1]).toFixed(2)} of the CPU of ws`);
