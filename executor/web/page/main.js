// Loads the game, and is the host that `game/src/platform/browser.rs` calls.

import start, { Game } from "./driftlight_web.js";
import { acceptFiles, nextGivenFile } from "./files.js";
import { tell } from "./notice.js";
import { confirmImport, download, offerSaves } from "./saves.js";
import * as storage from "./storage.js";

const element = (id) => document.getElementById(id);
const canvas = () => document.querySelector("canvas");
const asked = new URLSearchParams(location.search);
let module, baker, graphics;

function stop(message) {
  element("progress").hidden = true;
  element("message").textContent = message;
  element("curtain").hidden = false;
}

function orderLight(order) {
  if (baker?.order === order) return true;
  baker?.terminate();
  const own = (baker = Object.assign(new Worker("baker.js", { type: "module" }), { order }));
  own.onmessage = own.onerror = ({ data }) => {
    if (data?.path) storage.write(data.path, data.bytes);
    own.terminate();
    if (baker === own) baker = undefined;
  };
  own.postMessage({ module, order, files: new Map(storage.givenPaths().map((path) => [path, storage.read(path)])) });
  return true;
}

/** The game calls it before each frame. */
function fitCanvas(width, height) {
  const own = canvas();
  if (own.width !== width || own.height !== height) Object.assign(own, { width, height });
  if (!own.dataset.isShown) {
    own.dataset.isShown = true;
    element("curtain").hidden = true;
    own.focus();
    confirmImport();
  }
}

globalThis.driftlightHost = {
  ...storage,
  // A clip is for taking away, and too large to keep.
  write: (path, bytes) => (path.endsWith(".gif") ? download(path, bytes.slice()) : storage.write(path, bytes)),
  askForAFile: () => element("game-files").click(),
  isBaking: () => baker !== undefined,
  trace: (lines) => dispatchEvent(new CustomEvent("driftlight-trace", { detail: lines })),
  rendererName: () => graphics.getParameter(graphics.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? graphics.RENDERER),
  canvas,
  nextGivenFile,
  orderLight,
  fitCanvas,
};

/** F3 is the game's. */
const isTheBrowsers = ({ key, ctrlKey, metaKey }) => /^(Tab|F(?!3)\d+)$/.test(key) || metaKey || (ctrlKey && key !== "Control");

async function fetchModule() {
  const response = await fetch("driftlight_web_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      element("progress").value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // Not compileStreaming, which needs the server to name the file's type.
  return WebAssembly.compile(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

async function play() {
  graphics = canvas().getContext("webgl2", { alpha: false, antialias: false, stencil: true, powerPreference: "high-performance" });
  if (!graphics) return stop("The game needs WebGL 2, which this browser lacks or has turned off.");
  [module] = await Promise.all([fetchModule(), storage.openDatabase()]);
  element("message").textContent = "Starting";
  await start({ module_or_path: module });
  globalThis.driftlight = await Game.load();
  driftlight.play(asked.get("level") ?? undefined, innerWidth, innerHeight, asked.has("trace"));
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) stop("The game stopped on a fault of its own. Reload the page to go on; your saves are safe.");
});
canvas().addEventListener("webglcontextlost", () => stop("The browser took away the game's graphics. Reload the page to go on; your saves are safe."));
// The buttons would be in the way of the HUD, so they show only while the mouse is in use.
addEventListener("pointermove", () => document.querySelector("nav").animate({ opacity: [1, 1, 1, 0] }, 3000));
addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && tell("The game needs a keyboard or a gamepad."), true);
// The engine would take every key, and the browser's own shortcuts with them.
addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);
// The Escape that leaves full screen never reaches the page, so losing the focus pauses for it.
addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) canvas().blur();
  canvas().focus();
});
element("full-screen").hidden = !document.fullscreenEnabled;
element("full-screen").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
acceptFiles(() => canvas().focus());
offerSaves(() => canvas().focus());
play().catch((cause) => stop(`The game could not be loaded: ${cause.message ?? cause}`));
