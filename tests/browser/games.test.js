// The shipped games, from their zips, against their desktop builds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { Tab, games, publish, root, runNatively, webFolder } from "./harness.js";

const lastTick = 420;
// How far a channel may differ, and the share of pixels that may differ more, for scenes with few turned images.
const glTolerance = { channel: 3, share: 0.002 };
const exactly = { channel: 0, share: 0 };

function assertAlike(actual, expected, { channel, share }) {
  assert.deepEqual([actual.width, actual.height], [expected.width, expected.height]);
  let wrong = 0;
  for (let at = 0; at < actual.data.length; at += 4) {
    if ([0, 1, 2].some((part) => Math.abs(actual.data[at + part] - expected.data[at + part]) > channel)) ++wrong;
  }
  assert.ok(wrong <= share * actual.width * actual.height, `${wrong} pixels differ`);
}

/** Goes through the menus by accepting, then walks and acts. `hold(action, ticks)` works the device. */
async function play(tab, hold, skipStory) {
  for (let screen = 0; screen < 3; ++screen) {
    await tab.ticks(45);
    await hold("accept", 5);
  }
  await tab.ticks(60);
  await skipStory?.();
  await tab.ticks(90);
  await hold("right", 40);
  await hold("act", 5);
  await hold("left", 15);
  await tab.ticks(lastTick - 360 + 5);
}

async function assertSameNatively(name, tab, folder, tolerance) {
  const lastLine = await tab.lastLine();
  const [replay, picture] = [join(folder, "played.replay"), join(folder, "native.png")];
  await tab.downloadReplay(replay);
  assert.equal(runNatively(name, ["--replay", replay, "--screenshot", picture]), lastLine);
  const status = (line) => line.split(" ").slice(2).join(" ");
  assert.notEqual(status(lastLine), status(runNatively(name, ["--ticks", `${lastTick}`, "--seed", "7"])), "input was lost");

  const expected = PNG.sync.read(readFileSync(picture));
  // A key puts the touch controls away, which leaves the picture the whole page.
  await tab.page.locator("canvas").press("KeyZ");
  await tab.page.setViewportSize({ width: expected.width, height: expected.height });
  await tab.until((width) => Math.round(document.querySelector("canvas").getBoundingClientRect().width) === width, expected.width);
  assertAlike(await tab.picture(), expected, tolerance);
  tab.assertNoErrors();
}

/** The lines of tests/NAME/runs.txt, each `FLAGS => LAST LINE`. */
function pinnedRuns(name) {
  const path = join(root, "tests", name, "runs.txt");
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  return lines.filter((line) => line.trim() && !line.startsWith("#")).map((line) => line.split("=>").map((part) => part.trim()));
}

for (const name of games) {
  test(`${name}, played by keys on WebGL2, ends and looks as its replay does natively`, async () => {
    const { folder, url } = publish(name);
    const tab = await Tab.open(`${url}index.html?ticks=${lastTick}&seed=7&renderer=gl`);
    const keys = { accept: "Enter", right: "ArrowRight", left: "KeyA", act: "Space" };
    await play(tab, async (action, ticks) => {
      await tab.page.keyboard.down(keys[action]);
      await tab.ticks(ticks);
      await tab.page.keyboard.up(keys[action]);
    });
    await assertSameNatively(name, tab, folder, glTolerance);
  });

  test(`${name}, played by touch with no WebGL2, ends and looks as its replay does natively`, async () => {
    const { folder, url } = publish(name);
    const tab = await Tab.open(`${url}index.html?ticks=${lastTick}&seed=7`, {
      hasTouch: true,
      viewport: { width: 844, height: 390 },
      prepare: () => {
        const getContext = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
          return kind === "2d" ? getContext.call(this, kind, options) : null;
        };
      },
    });
    const pause = async () => tab.page.touchscreen.tap(...Object.values(await tab.middleOf(".reel-minor .reel-button:visible")));
    await play(tab, async (action, ticks) => {
      // A menu shows no controls, and its rows lie where the game puts them.
      if (action === "accept") {
        await tab.page.keyboard.press("Enter");
        await tab.page.touchscreen.tap(2, 200);
        return tab.ticks(ticks);
      }
      const { x, y } = await tab.middleOf(action === "act" ? ".reel-major .reel-button:visible" : ".reel-stick");
      await tab.touch("touchStart", { x: x + { act: 0, right: 40, left: -40 }[action], y });
      await tab.ticks(ticks);
      await tab.touch("touchEnd");
    }, name === "horde" ? pause : undefined);
    await assertSameNatively(name, tab, folder, exactly);
  });
}

for (const name of readdirSync(join(root, "tests")).filter((folder) => pinnedRuns(folder).length > 0)) {
  test(`each pinned run of ${name}, recorded natively, ends on its line in Chromium and under Node`, async () => {
    const { folder, url } = publish(name);
    const replay = join(folder, "run.replay");
    const tab = await Tab.create({ realTime: true });
    for (const [flags, expected] of pinnedRuns(name)) {
      const words = flags.split(/\s+/).filter((word) => word !== "--headless" && word !== "--sync-test");
      assert.equal(runNatively(name, [...words, "--record", replay]), expected, flags);
      tab.lines.length = 0;
      await tab.visit(`${url}index.html?replay=run.replay&headless`);
      assert.equal(await tab.lastLine(), expected, flags);
      const underNode = execFileSync("node", [join(root, "web/replay.js"), folder, replay], { encoding: "utf8" });
      assert.equal(underNode.trim(), expected, flags);
    }
    tab.assertNoErrors();
  });
}

test("every game has pinned runs for the browser to repeat", () => {
  assert.deepEqual(games.filter((name) => pinnedRuns(name).length === 0), []);
});

test("every example starts and draws with no error, and ends as its replay does natively", async () => {
  const tab = await Tab.create();
  for (const file of readdirSync(join(root, "examples")).filter((name) => name.endsWith(".cpp"))) {
    const name = file.replace(".cpp", "");
    tab.lines.length = 0;
    const { folder, url } = publish(name);
    await tab.visit(`${url}index.html?ticks=10&seed=0&renderer=gl`);
    await tab.ticks(10);
    const lastLine = await tab.lastLine();
    assert.deepEqual(tab.errors, [], name);
    const replay = join(folder, "run.replay");
    await tab.downloadReplay(replay);
    assert.equal(runNatively(name, ["--replay", replay, "--assets", join(folder, "game.pack")]), lastLine, name);
  }
});

for (const [name, limit] of [["hello", 100000], ["bomber", 250000]]) {
  test(`${name}'s wasm, scripts and page are at most ${limit} bytes gzipped`, (context) => {
    const folder = join(webFolder, name);
    const files = ["index.html", "reel.css", "reel.js", "game.js", "game.wasm"];
    const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);
    context.diagnostic(`${name}: ${size} bytes`);
    assert.ok(size <= limit, `${size} bytes`);
  });
}
