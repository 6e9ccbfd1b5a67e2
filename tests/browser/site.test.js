// The project's site, as a visitor meets it. tools/site/check_links.py follows its links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, games, publishSite } from "./harness.js";

const desktop = { viewport: { width: 1280, height: 720 } };
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };

async function open(page, options = desktop) {
  const tab = await Tab.create(options);
  await tab.page.goto(publishSite() + page);
  return tab;
}

async function enterExample(tab) {
  tab.frame = await (await tab.page.waitForSelector("iframe[src]")).contentFrame();
  await tab.started();
  assert.equal(await tab.frame.locator("#reel").getAttribute("data-state"), "playing");
}

test("the front page has every game under its own title, and starts one", async () => {
  const tab = await open("index.html");
  const titles = await tab.page.locator(".games h3").allTextContents();
  assert.equal(titles.length, games.length);
  assert.ok(titles.includes("Night Shift"), titles.join());
  await tab.page.getByLabel("Play Bomber").click();
  await tab.page.waitForURL(/bomber/);
  await tab.started();
  assert.equal(await tab.page.title(), "Bomber");
  tab.assertNoErrors();
});

test("the search finds the manual, the reference and the examples", async () => {
  const tab = await open("manual/index.html");
  await tab.page.getByRole("searchbox").fill("Camera::shake");
  await tab.page.keyboard.press("Enter");
  const results = tab.page.locator("#results a");
  assert.equal(await results.first().getAttribute("href"), "reference/sim/camera.html#Camera-shake");
  for (const [words, address] of [["tutori", "manual/tutorial.html"], ["sokoban", "examples/sokoban.html"]]) {
    await tab.page.getByRole("searchbox").fill(words);
    const best = await results.evaluateAll((links) => links.slice(0, 3).map((link) => link.getAttribute("href")));
    assert.ok(best.includes(address), `${words}: ${best}`);
  }
  await tab.page.getByRole("searchbox").fill("(<qqzz*");
  assert.equal(await tab.page.getByRole("status").textContent(), "Nothing found");
  tab.assertNoErrors();
});

test("no kind of page, and no code, scrolls sideways on a desktop or a phone", async () => {
  for (const screen of [desktop, phone]) {
    const tab = await Tab.create(screen);
    for (const page of ["index", "games/bomber", "examples/index", "examples/sokoban", "manual/cheat-sheet",
      "reference/index", "reference/draw/canvas", "source/games/bomber/bomber.cpp"]) {
      await tab.page.goto(`${publishSite()}${page}.html`);
      const wide = await tab.page.locator("html, pre").evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).length);
      assert.equal(wide, 0, `${page} at ${screen.viewport.width}`);
    }
  }
});

test("the shader example lists its keys, and has the GL renderer although WebGL is emulated", async () => {
  const tab = await open("examples/shader.html");
  assert.deepEqual(await tab.page.locator("kbd").allTextContents(), ["Up", "Down"]);
  await enterExample(tab);
  assert.equal(await tab.frame.evaluate(() => document.getElementById("reel-canvas").getContext("2d")), null);
  assert.ok(await tab.page.locator("#no-webgl").isHidden());
  tab.assertNoErrors();
});

test("with no WebGL2, the shader example plays and says why its shader is missing", async () => {
  const prepare = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  };
  const tab = await open("examples/shader.html", { ...desktop, prepare });
  await enterExample(tab);
  assert.ok(await tab.page.getByText("This browser has no WebGL2").isVisible());
});
