import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { openSite } from "./visit.js";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const OLD_RECORDS = inCheckout("tests/samples/1/records.json");

let site;
before(async () => (site = await openSite()));
after(() => site.close());

async function importing(visit, file) {
  await visit.game.click("#show-saves");
  await visit.game.setInputFiles("#save-files", file);
}

const chosen = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

/** One triangle, whose corners are in the buffer at `uri`. */
function floorAt(height, uri) {
  const corners = new Float32Array([-30, height, -30, -30, height, 60, 60, height, -30]);
  const model = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, type: "VEC3", count: 3, min: [-30, height, -30], max: [60, height, 60] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri, byteLength: 36 }],
  };
  return { model: JSON.stringify(model), buffer: Buffer.from(corners.buffer) };
}

test("the download is at most 10 MB gzipped", (t) => {
  const files = readdirSync(process.env.DRIFTLIGHT_SITE, { withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, { name }) => sum + gzipSync(readFileSync(`${process.env.DRIFTLIGHT_SITE}/${name}`)).length, 0);
  t.diagnostic(`${(bytes / 1e6).toFixed(2)} MB`);
  assert.ok(bytes <= 10e6);
});

test("real keys lead from the title through a ride to a record that survives a reload", async (t) => {
  const [began, visit] = [performance.now(), await site.visit(t)];
  await visit.shown();
  await visit.press("Enter");
  await visit.until("tick.tick > 5");
  t.diagnostic(`${((performance.now() - began) / 1e3).toFixed(1)} s to the first ride`);
  // Skip the tutorial, and take the two-minute run.
  await visit.press("Escape ArrowDown Enter ArrowDown Enter");
  await visit.page.keyboard.down("w");
  await visit.until("tick.vel[2] > 2");
  await visit.page.keyboard.up("w");
  await visit.press("j");
  await visit.until("tick.score > 0");
  await visit.press("Escape ArrowDown ArrowDown Enter");
  const { score } = await visit.until("true");
  assert.equal((await visit.saved("records.json")).scores.courtyard, score);
  assert.equal(await visit.page.evaluate(() => scrollY), 0);

  await visit.game.waitForFunction(() => driftlightHost.paths().some((path) => path.startsWith("/cache/light/")));
  t.diagnostic(`${((performance.now() - began) / 1e3).toFixed(1)} s to its light`);
  await visit.page.reload();
  await visit.shown();
  assert.equal((await visit.saved("records.json")).scores.courtyard, score);
  // The game has read it too, as Skate now leads past the tutorial, by the map.
  await visit.press("Enter");
  assert.equal(await visit.game.evaluate(() => window.tick), undefined);
  await visit.press("Enter Enter");
  await visit.until("tick.tick > 30");
  const frames = (await visit.frames(40)).sort((a, b) => a - b);
  t.diagnostic(`${frames[20].toFixed(0)} ms a frame at 640x360`);
  assert.equal(await visit.game.evaluate(() => driftlightHost.isBaking()), false);
  assert.deepEqual(visit.faults, []);
});

test("a script has the same hash as it has natively", async (t) => {
  const visit = await site.visit(t, "&level=blob-sandbox");
  await visit.shown();
  for (const name of ["courtyard-lap", "rooftops-lap", "machine-lap", "park-lap", "blob-19", "tongue-13"]) {
    const [level, script] = [name.replace("-lap", ""), inCheckout(`data/scripts/${name}.txt`)];
    const { hash } = JSON.parse(execFileSync(process.env.DRIFTLIGHT, ["sim", level, "--input", script, "--ticks", "3000"]));
    const inBrowser = await visit.game.evaluate(([level, text]) => {
      driftlightHost.write("/files/script.txt", new TextEncoder().encode(text));
      return driftlight.hash(level, "/files/script.txt", 3000);
    }, [level, readFileSync(script, "utf8")]);
    assert.equal(inBrowser, hash, name);
  }
});

test("a named level fills the page at any size and density, and hiding the page pauses it", async (t) => {
  const visit = await site.visit(t, "&level=tongue-6", { deviceScaleFactor: 2 });
  await visit.until("tick.links");
  await visit.page.setViewportSize({ width: 300, height: 500 });
  await visit.game.waitForFunction(() => {
    const { width, height, clientWidth, clientHeight } = document.querySelector("canvas");
    return clientWidth === 300 && clientHeight === 500 && width / height === 0.6 && width >= 300;
  });
  for (const state of ["hidden", "visible"]) {
    await visit.game.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, state);
    await visit.frames(3);
  }
  const { tick } = await visit.until("true");
  await visit.frames(10);
  assert.equal((await visit.until("true")).tick, tick);
  await visit.press("Escape");
  await visit.until(`tick.tick > ${tick}`);
  assert.deepEqual(visit.faults, []);
});

test("a chosen model is skated, and an old replay is watched", async (t) => {
  const visit = await site.visit(t, "&level=blob-sandbox");
  await visit.shown();
  const { model, buffer } = floorAt(7, "floor.bin");
  await visit.game.setInputFiles("#game-files", [chosen("floor.bin", buffer), chosen("floor.gltf", model)]);
  await visit.until("tick.joints && Math.abs(tick.pos[1] - 7) < 0.01");
  await visit.game.setInputFiles("#game-files", inCheckout("tests/samples/1/park-1.replay"));
  await visit.until("tick.following === 0");
  assert.deepEqual(visit.faults, []);
});

test("a model's buffer is found in a dropped folder or chosen loose, and both can be forgotten", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "driftlight-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const visit = await site.visit(t, "&level=blob-sandbox");
  await visit.shown();
  const [high, higher] = [floorAt(7, "parts/floor.bin"), floorAt(9, "parts/loose.bin")];
  mkdirSync(join(folder, "parts"));
  writeFileSync(join(folder, "floor.gltf"), high.model);
  writeFileSync(join(folder, "parts/floor.bin"), high.buffer);
  await visit.drop(folder);
  await visit.until("tick.joints && Math.abs(tick.pos[1] - 7) < 0.01");
  await visit.game.setInputFiles("#game-files", [chosen("loose.bin", higher.buffer), chosen("loose.gltf", higher.model)]);
  await visit.until("Math.abs(tick.pos[1] - 9) < 0.01");
  await visit.game.click("#show-saves");
  await visit.game.click("#forget");
  assert.deepEqual(await visit.game.evaluate(() => driftlightHost.givenPaths()), []);
  assert.deepEqual(visit.faults, []);
});

test("the browser keeps its shortcuts, leaving full screen pauses, and a touch is answered", async (t) => {
  const visit = await site.visit(t, "&level=blob-1", { hasTouch: true });
  await visit.until("tick.tick > 5");
  const taken = await visit.game.evaluate(() =>
    [{ key: "r", code: "KeyR", ctrlKey: true }, { key: "F5", code: "F5" }, { key: " ", code: "Space" }].map(
      (key) => !document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(taken, [false, false, true]);
  await visit.page.touchscreen.tap(320, 20);
  await visit.game.waitForSelector("text=needs a keyboard or a gamepad");
  await visit.game.evaluate(() => document.documentElement.requestFullscreen());
  await visit.frames(3);
  await visit.game.evaluate(() => document.exitFullscreen());
  await visit.frames(5);
  const { tick } = await visit.until("true");
  await visit.frames(10);
  assert.equal((await visit.until("true")).tick, tick);
  await visit.press("Escape");
  await visit.until(`tick.tick > ${tick}`);
});

test("a ghost that was saved without the database is still read once there is one", async (t) => {
  const prepare = () => localStorage.setItem("driftlight:/saves/ghosts/old.json", btoa("[1]"));
  const visit = await site.visit(t, "&level=blob-sandbox", { prepare });
  await visit.shown();
  assert.deepEqual(await visit.saved("ghosts/old.json"), [1]);
});

test("the desktop's saves are imported, and an export brings them to another browser", async (t) => {
  let [file, records] = [OLD_RECORDS, JSON.parse(readFileSync(OLD_RECORDS))];
  for (const visit of [await site.visit(t, "&level=blob-sandbox"), await site.visit(t, "&level=blob-sandbox")]) {
    await visit.shown();
    await visit.reloadedBy(() => importing(visit, file));
    await visit.shown();
    assert.deepEqual(await visit.saved("records.json"), records);
    await visit.game.waitForSelector("text=Your saves were imported");
    await importing(visit, inCheckout("tests/browser/package.json"));
    await visit.game.waitForSelector("text=Nothing was imported: package.json");
    const [download] = await Promise.all([visit.page.waitForEvent("download"), visit.game.click("#export")]);
    file = { name: download.suggestedFilename(), mimeType: "application/json", buffer: readFileSync(await download.path()) };
    await visit.page.close();
  }
});

test("imports keep every save that they replace, and ghosts that outgrow local storage", async (t) => {
  const visit = await site.visit(t, "&level=blob-sandbox");
  const packed = (save) => Buffer.from(JSON.stringify(save)).toString("base64");
  const ghost = { numbers: "A".repeat(6e6) };
  for (const files of [
    { "notes.json": packed("first"), "ghosts/long.json": packed(ghost) },
    { "notes.json": packed("second"), "notes.replaced-1.json": packed("brought") },
    { "notes.json": packed("third") },
  ]) {
    await visit.shown();
    const buffer = Buffer.from(JSON.stringify({ format: "driftlight-saves", version: 1, files }));
    await visit.reloadedBy(() => importing(visit, { name: "saves.json", mimeType: "application/json", buffer }));
  }
  await visit.shown();
  const kept = await Promise.all(["", ".replaced-1", ".replaced-2", ".replaced-3"].map((suffix) => visit.saved(`notes${suffix}.json`)));
  assert.deepEqual(kept, ["third", "brought", "first", "second"]);
  assert.equal((await visit.saved("ghosts/long.json")).numbers.length, 6e6);
});

test("a ghost that the database refuses is reported, and can still be downloaded", async (t) => {
  const visit = await site.visit(t, "&level=blob-sandbox");
  await visit.shown();
  await visit.game.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      this.transaction.abort();
      return request;
    };
    driftlightHost.write("/saves/ghosts/park.json", new Uint8Array(1));
  });
  await visit.game.waitForSelector("text=ghosts/park.json lasts only until the page is closed");
  await visit.game.waitForSelector("a[download='park.json']");
});

test("full storage is reported, and loses nothing that was saved", async (t) => {
  const visit = await site.visit(t, "&level=blob-sandbox");
  await visit.shown();
  await visit.game.evaluate(() => {
    driftlightHost.write("/saves/records.json", new TextEncoder().encode('{"kept": true}'));
    for (let [size, key] = [1 << 20, 0]; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await importing(visit, OLD_RECORDS);
  await visit.game.waitForSelector("text=the browser's storage is full");
  assert.deepEqual(await visit.saved("records.json"), { kept: true });
});

test("it plays with storage forbidden", async (t) => {
  const prepare = () => ["localStorage", "indexedDB"].forEach((name) => Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } }));
  const visit = await site.visit(t, "&level=blob-1", { prepare });
  await visit.until("tick.tick > 30");
  await importing(visit, OLD_RECORDS);
  await visit.game.waitForSelector("text=forbids this page any storage");
  assert.deepEqual(visit.faults, []);
});

test("it says when there is no WebGL 2, and when the context is lost", async (t) => {
  const bare = await site.visit(t, "", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await bare.game.waitForSelector("text=needs WebGL 2");
  const visit = await site.visit(t, "&level=blob-sandbox");
  await visit.shown();
  await visit.game.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await visit.game.waitForSelector("text=took away the game's graphics");
});
