// Loads the game, and is the host that `game/src/platform/browser.rs` calls.

import start, { Game } from "./driftlight_web.js";
import { download, offerSaves } from "./saves.js";
import * as storage from "./storage.js";

const OPENED = /\.(glb|gltf|vrm|rgs|replay|fbx|obj|blend)$/i;

const element = (id) => document.getElementById(id);
const canvas = () => document.querySelector("canvas");
const asked = new URLSearchParams(location.search);
const given = [];
let module, baker, graphics;

function stop(message) {
  element("progress").hidden = true;
  element("message").textContent = message;
  element("curtain").hidden = false;
}

/** A model's buffers and pictures may come with it. */
async function take(files) {
  for (const file of files) storage.write(`/files/${file.name}`, new Uint8Array(await file.arrayBuffer()));
  const first = files.find((file) => OPENED.test(file.name)) ?? files[0];
  if (first) given.push(`/files/${first.name}`);
  canvas().focus();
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
  const files = storage.paths().filter((path) => path.startsWith("/files/"));
  own.postMessage({ module, order, files: new Map(files.map((path) => [path, storage.read(path)])) });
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
  }
}

globalThis.driftlightHost = {
  ...storage,
  // A clip is for taking away, and too large to keep.
  write: (path, bytes) => (path.endsWith(".gif") ? download(path, bytes.slice()) : storage.write(path, bytes)),
  askForAFile: () => element("game-files").click(),
  nextGivenFile: () => given.shift(),
  isBaking: () => baker !== undefined,
  trace: (lines) => dispatchEvent(new CustomEvent("driftlight-trace", { detail: lines })),
  rendererName: () => graphics.getParameter(graphics.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? graphics.RENDERER),
  canvas,
  orderLight,
  fitCanvas,
};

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
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  take([...event.dataTransfer.files]);
});
element("game-files").onchange = ({ target }) => take([...target.files]).then(() => (target.value = ""));
element("full-screen").hidden = !document.fullscreenEnabled;
element("full-screen").onclick = () => {
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  canvas().focus();
};
offerSaves(() => canvas().focus());
play().catch((cause) => stop(`The game could not be loaded: ${cause.message ?? cause}`));
