// Two browsers and a desktop in one room of `reel serve`.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Tab, runNatively } from "./harness.js";
import { badLine, badWeather, built, fact, hostBomber, letRun, serve, start, startMatch, until } from "./rooms.js";

const folder = mkdtempSync(join(tmpdir(), "reel-rooms-"));
after(() => rmSync(folder, { recursive: true }));
const query = "ticks=480&seed=7&renderer=cpu";

for (const [weather, isBad, isDirect] of [
  ["on a good line, with one tab hidden", false, true],
  ["at 150 ms and 5% loss, over WebRTC", true, true],
  ["at 150 ms and 5% loss, with WebRTC blocked", true, false],
]) {
  test(`a host, a guest by its link and a desktop by its code end on the offline hash ${weather}`, async () => {
    const port = await serve("bomber");
    const options = { prepare: `${isBad ? `(${badWeather})();` : ""} ${isDirect ? "" : "delete window.RTCPeerConnection;"}` };
    const { tab: host, link, code } = await hostBomber(`http://127.0.0.1:${port}/?${query}`, 3, options);
    assert.equal(link, `http://127.0.0.1:${port}/?room=${code}`);
    const guest = await Tab.open(`${link}&${query}`, options);
    await guest.page.locator("canvas").focus();
    await until(() => guest.lines.includes("Waiting for the other players"));
    // With no frames, as in a hidden tab, it must hold nobody up.
    if (isBad) await letRun(guest);

    const [script, replay] = [join(folder, "script"), join(folder, "run.replay")];
    writeFileSync(script, "0-200 up left\n100 bomb");
    const relay = `127.0.0.1:${isBad ? await badLine(port) : port}`;
    const desktop = start([built("bomber"), "--headless", "--ticks", "480", "--relay", relay, "--join-room", code, "--script", script, "--record", replay]);
    await until(() => host.lines.includes("All are here"));
    await startMatch(host);
    await until(async () => (await fact(guest, "seat")) === "1");
    await Promise.all([host, guest].map((tab) => tab.page.keyboard.press("Space")));
    if (isDirect) await until(async () => (await fact(host, "direct")) === "1");

    const ending = await desktop.lastLine();
    if (!isBad) await letRun(guest);
    assert.match(ending, /^tick=480 .* (playing alive=[12]|over)/, "the browsers' bombs went off");
    assert.deepEqual([await host.lastLine(), await guest.lastLine()], [ending, ending]);
    assert.equal(runNatively("bomber", ["--replay", replay, "--strict"]), ending);
    host.assertNoErrors();
    guest.assertNoErrors();
  });
}

test("a game with no network code has an Invite button, and a dead link says so and leaves the game playable", async () => {
  const url = `http://127.0.0.1:${await serve("online")}/?renderer=cpu`;
  const host = await Tab.open(url);
  await host.page.getByTitle("Invite a friend").dispatchEvent("click");
  await host.ticks(4);
  const guest = await Tab.open(`${await host.page.locator(".reel-link p").textContent()}&renderer=cpu`);
  await until(() => guest.lines.includes("Waiting for the other players"));
  await startMatch(host);
  await until(async () => (await fact(guest, "seat")) === "1");

  await guest.page.reload();
  await guest.started();
  await until(async () => (await fact(guest, "seat")) === "1");
  assert.equal(guest.lines.findLast((line) => line.startsWith("Playing as")), "Playing as player 2 of 4");
  await host.page.getByTitle("Leave the room").dispatchEvent("click");
  await letRun(guest);
  await until(() => guest.lines.includes("Player 1 left the match"));

  const late = await Tab.open(`${url}&room=AAAAAAAA`);
  await until(() => late.lines.some((line) => line.includes("no room AAAAAAAA")));
  assert.equal(await fact(late, "state"), "playing");
});
