// The dialog that exports and imports saves.

import { tell } from "./notice.js";
import * as storage from "./storage.js";

const BUNDLE = "driftlight-saves";
const IMPORTED = "imported";
/** Where a file of each of the game's formats goes. */
const PLACES = {
  "driftlight-settings": () => "settings.json",
  "driftlight-records": () => "records.json",
  "driftlight-ghost": (name) => `ghosts/${name}`,
};

const element = (id) => document.getElementById(id);

function link(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  return Object.assign(document.createElement("a"), { href, download: name.split("/").pop(), textContent: name });
}

export const download = (name, bytes) => link(name, bytes).click();

/** Each save in a file, with its path. */
async function savesIn(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (file.name.toLowerCase().endsWith(".replay")) return [[`/saves/replays/${file.name}`, bytes]];
  const { format, files } = await file.text().then(JSON.parse).catch((cause) => Promise.reject(`${file.name}: it is not plain JSON (${cause.message})`)) ?? {};
  if (format === BUNDLE) return Object.entries(files).map(([name, text]) => [`/saves/${name}`, storage.fromBase64(text)]);
  if (!Object.hasOwn(PLACES, format)) throw `${file.name}: it is not one of the game's saves`;
  return [[`/saves/${PLACES[format](file.name)}`, bytes]];
}

const areEqual = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

function spareName(path, taken) {
  for (let count = 1; ; count++) {
    const spare = path.replace(/(\.\w+)?$/, `.replaced-${count}$&`);
    if (!taken.includes(spare)) return spare;
  }
}

/** All of them or none. What they replace is kept beside them. */
async function put(saves) {
  const undoing = [];
  const write = (path, bytes) => {
    const before = storage.read(path);
    storage.write(path, bytes);
    undoing.unshift(() => (before ? storage.write(path, before) : storage.remove(path)));
  };
  try {
    for (const [path, bytes] of saves) {
      const before = storage.read(path);
      if (before && !areEqual(before, bytes)) write(spareName(path, [...storage.savedPaths(), ...saves.map(([own]) => own)]), before);
      write(path, bytes);
    }
    await storage.settle();
  } catch (cause) {
    undoing.forEach((undo) => undo());
    throw cause;
  }
}

const named = () => storage.savedPaths().map((path) => [path.slice("/saves/".length), storage.read(path)]);

function show(message) {
  const rows = named().map((save) => document.createElement("li").appendChild(link(...save)).parentNode);
  element("saved-files").replaceChildren(...rows);
  element("saves-message").textContent = message ?? (rows.length ? "" : "There are none yet.");
  element("forget").hidden = !storage.givenPaths().length;
  element("saves").showModal();
}

/** The game reads its saves as it starts, so the page is loaded again. */
export async function importSaves(files) {
  try {
    await put((await Promise.all(files.map(savesIn))).flat());
    history.replaceState(IMPORTED, "");
    location.reload();
  } catch (cause) {
    show(`Nothing was imported: ${cause}.`);
  }
}

export function confirmImport() {
  if (history.state !== IMPORTED) return;
  history.replaceState(null, "");
  tell("Your saves were imported.");
}

export function offerSaves(onClose) {
  element("show-saves").onclick = () => show();
  storage.news.addEventListener("refusal", ({ detail }) => show(detail));
  element("saves").onclose = onClose;
  element("export").onclick = () => {
    const files = Object.fromEntries(named().map(([name, bytes]) => [name, storage.toBase64(bytes)]));
    download(`${BUNDLE}.json`, JSON.stringify({ format: BUNDLE, version: 1, files }));
  };
  element("import").onclick = () => element("save-files").click();
  element("save-files").onchange = ({ target }) => importSaves([...target.files]).then(() => (target.value = ""));
  element("forget").onclick = () => {
    storage.givenPaths().forEach(storage.remove);
    show("The page's copies of your parks and characters are gone. Their records stay.");
  };
}
