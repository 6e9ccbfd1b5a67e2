// Rooms in the long run and in mixed company. It needs the Windows zips, nginx, Firefox and certutil.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Tab, root, runNatively } from "../harness.js";
import { built, fact, hostBomber, letRun, serve, start, startMatch, until } from "../rooms.js";

const folder = mkdtempSync(join(tmpdir(), "reel-rooms-"));
after(() => rmSync(folder, { recursive: true }));
const inFolder = (...command) => execFileSync(command[0], command.slice(1), { cwd: folder, stdio: "ignore" });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// With the manual's own settings.
async function behindNginx(ports) {
  const port = await freePort();
  // Firefox trusts no certificate that signs itself, so a made-up authority signs it.
  const certify = (...flags) => inFolder("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", ...flags);
  certify("-subj", "/CN=Test", "-keyout", "authority.key", "-out", "authority.pem");
  certify("-subj", "/CN=127.0.0.1", "-keyout", "key.pem", "-out", "cert.pem", "-CA", "authority.pem", "-CAkey", "authority.key",
    "-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE");
  const settings = /```nginx\n(upstream[^`]*)```/.exec(readFileSync(join(root, "docs/relay.md"), "utf8"))[1]
    .replace("443", `127.0.0.1:${port}`).replaceAll(/777([78])/g, (_, last) => ports[last - 7])
    .replace(/\S*fullchain/, "cert").replace(/\S*privkey/, "key");
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid pid; events {} http { access_log off; ${settings} }`);
  start(["/usr/sbin/nginx", "-p", folder, "-e", "stderr", "-c", join(folder, "nginx.conf")]);
  await pause(1000);
  return port;
}

function firefox(url) {
  mkdirSync(join(folder, "profile"));
  const choices = { "devtools.console.stdout.content": true, "media.peerconnection.ice.loopback": true,
    "media.peerconnection.ice.obfuscate_host_addresses": false, "network.proxy.type": 1, "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": new URL(url).port * 1, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": new URL(url).port * 1 };
  writeFileSync(join(folder, "profile/user.js"), Object.entries(choices).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""));
  inFolder("certutil", "-N", "--empty-password", "-d", "sql:profile");
  inFolder("certutil", "-A", "-n", "test", "-t", "C,,", "-i", "authority.pem", "-d", "sql:profile");
  return start(["firefox-esr", "--headless", "--no-remote", "--profile", join(folder, "profile"), url], { HOME: folder });
}

test("Chromium, Firefox, Linux and Windows end on one hash, through nginx with TLS and two relays", async () => {
  const ports = [await freePort(), await freePort()];
  for (const [index, port] of ports.entries()) {
    await start([built("reel"), "serve", join(root, "build/web/bomber"), "--port", `${port}`, "--behind-proxy", "--letter", "AB"[index],
      "--other", `A=${ports[0]}`, "--other", `B=${ports[1]}`]).hear(/Listening/);
  }
  const query = "ticks=600&renderer=cpu";
  const { tab, link, code } = await hostBomber(`https://127.0.0.1:${await behindNginx(ports)}/?${query}`, 4, { ignoreHTTPSErrors: true });
  const fox = firefox(`${link}&${query}`);
  await fox.hear(/Waiting for the other/);
  inFolder("cmake", "-E", "tar", "xf", join(root, "build/windows/bomber.zip"));
  const flags = (port) => ["--headless", "--ticks", "600", "--relay", `127.0.0.1:${port}`, "--join-room", code];
  const linux = start([built("bomber"), ...flags(ports[0]), "--record", join(folder, "run")]);
  const wine = { WINEPREFIX: process.env.WINEPREFIX ?? join(root, "build-windows/wine"), WINEDEBUG: "-all" };
  const windows = start(["wine", join(folder, "bomber/bomber.exe"), ...flags(ports[1])], wine);
  await until(() => tab.lines.includes("All are here"));
  await startMatch(tab);
  await tab.page.keyboard.press("Space");
  const ending = await linux.lastLine();
  assert.deepEqual([await tab.lastLine(), await fox.lastLine(), await windows.lastLine()], [ending, ending, ending]);
  assert.equal(runNatively("bomber", ["--replay", join(folder, "run"), "--strict"]), ending);
});

test("a match of four outlives a kill, a reload, a freeze and its host, and a watcher comes after five minutes", async () => {
  const port = await serve("bomber");
  const query = "ticks=19800&renderer=cpu";
  const { tab: host, link, code } = await hostBomber(`http://127.0.0.1:${port}/?${query}`, 4);
  const guest = await Tab.open(`${link}&${query}`);
  await until(() => guest.lines.includes("Waiting for the other players"));
  const desktop = (name) =>
    start([built("bomber"), "--ticks", "19800", "--renderer", "cpu", "--saves", join(folder, name), "--relay", `127.0.0.1:${port}`, "--join-room", code]);
  let victim = desktop("victim");
  await victim.hear(/Waiting for the other/);
  const sleeper = desktop("sleeper");
  await until(() => host.lines.includes("All are here"));
  await startMatch(host);
  await victim.hear(/player 3 of 4/);
  const began = Date.now();
  await pause(3000);

  victim.child.kill("SIGKILL");
  victim = desktop("victim");
  await victim.hear(/player 3 of 4/);
  await sleeper.hear(/Player 3 has joined/);
  await guest.page.reload();
  await guest.started();
  await until(async () => (await fact(guest, "seat")) === "1");
  await pause(3000);
  sleeper.child.kill("SIGSTOP");
  await pause(10000);
  sleeper.child.kill("SIGCONT");
  await victim.hear(/Player 4 is away[^]*Player 4 has joined/);
  await host.page.close();
  await victim.hear(/Player 1 left the match/);
  await pause(began + 300000 - Date.now());
  const watcher = start([built("bomber"), "--headless", "--ticks", "19800", "--relay", `127.0.0.1:${port}`, "--watch-room", code]);

  const ending = await watcher.lastLine();
  await letRun(guest);
  assert.match(ending, /^tick=19800 /);
  assert.deepEqual([await victim.lastLine(), await sleeper.lastLine(), await guest.lastLine()], [ending, ending, ending]);
});
