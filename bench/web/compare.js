// Script time for a frame of 100,000 moving sprites in headless Chromium: Reel beside PixiJS.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../tests/browser/chromium.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
// Few, because emulated GL takes seconds to draw each.
const warmUpFrames = 8;
const frames = 16;

/** Runs in each page, before its scripts: `timeFrame` runs one frame, and tells how long its script took. */
function takeOverFrames() {
  /** @type {FrameRequestCallback[]} */
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  Reflect.set(window, "timeFrame", async () => {
    const due = waiting;
    waiting = [];
    now += 1000.001 / 60;
    const start = performance.now();
    for (const callback of due) callback(now);
    await null; // Reel's loop carries on in a microtask.
    const milliseconds = performance.now() - start;
    // Reading back waits for the drawing, which would otherwise hold up the next frame's script.
    const gl = /** @type {WebGL2RenderingContext} */ (document.querySelector("canvas")?.getContext("webgl2"));
    const pixels = new Uint8Array(640 * 360 * 4);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 640, 360, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return { milliseconds, covered: pixels.filter((value, at) => at % 4 === 0 && value > 128).length };
  });
}

const browser = await launchChromium();
const context = await browser.newContext({ viewport: { width: 640, height: 360 } });
await context.addInitScript(takeOverFrames);
// Every request is answered from the checkout, so nothing listens and nothing is sent.
await context.route("**", (route) => route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }));

const sides = [];
for (const path of ["build-web/web/sprites/index.html?renderer=gl", "bench/web/pixi.html"]) {
  const page = await context.newPage();
  await page.goto(`http://localhost/${path}`);
  await page.waitForFunction(() => document.querySelector("[data-state=playing]"), null, { polling: 50 });
  sides.push({ page, times: /** @type {number[]} */ ([]), covered: 0 });
}
for (let frame = -warmUpFrames; frame < frames; ++frame) {
  for (const side of sides) {
    const { milliseconds, covered } = await side.page.evaluate(() => Reflect.get(window, "timeFrame")());
    if (frame >= 0) side.times.push(milliseconds);
    side.covered = covered;
  }
}
await browser.close();

const [reel, pixi] = sides.map(({ times, covered }) => {
  times.sort((a, b) => a - b);
  return { least: times[0], median: times[frames / 2], covered };
});
if (reel.covered === 0 || Math.abs(reel.covered / pixi.covered - 1) > 0.05) {
  throw new Error(`the two sides drew different scenes: ${reel.covered} and ${pixi.covered} pixels covered`);
}
for (const measure of /** @type {const} */ (["least", "median"])) {
  const [ours, theirs] = [reel[measure], pixi[measure]];
  console.log(`${measure}: Reel ${ours.toFixed(1)} ms, PixiJS ${theirs.toFixed(1)} ms, ratio ${(theirs / ours).toFixed(2)}`);
}
