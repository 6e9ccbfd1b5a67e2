// The explorer's report, and replays compared between the desktop and wasm.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { probeZip, publish, runNatively } from "./harness.js";

function compare(fault) {
  const { folder } = publish("faulty", join(dirname(probeZip), "faulty.zip"));
  writeFileSync(join(folder, "script"), "0-400 right\n");
  runNatively("faulty", ["--fault", fault, "--ticks", "400", "--script", "script", "--record", "run"], folder);
  return runNatively("faulty", ["--replay", "run", "--compare-web", folder], folder);
}

test("a portable game agrees with its wasm", () => assert.match(compare("none"), /^tick=400 /));

test("a size that differs by platform is named by its tick and field", () => {
  assert.throws(() => compare("platform"), { status: 1, stderr: /first differ on tick 299, at drift/ });
});

test("the report shows Foxtrot's level, and not the curtain that it opens behind", () => {
  const { folder } = publish("platformer");
  runNatively("platformer", ["--level", "1", "--explore", "800", "--ticks", "20000", "--record", "run.replay"], folder);
  const [, picture] = /data:image\/png;base64,([^"]+)/.exec(readFileSync(join(folder, "run.html"), "utf8"));
  const { width, data } = PNG.sync.read(Buffer.from(picture, "base64"));
  const farHalf = new Uint32Array(new Uint8Array(data).buffer).filter((_, at) => at % width > width / 2);
  assert.ok(width > 2000 && new Set(farHalf).size > 10);
});
