// The dialog that exports and imports saves.

import * as storage from "./storage.js";

const BUNDLE = "driftlight-saves";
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

/** All of them or none. What they replace is kept beside them. */
function put(saves) {
  const before = new Map(storage.savedPaths().map((path) => [path, storage.read(path)]));
  try {
    for (const [path, bytes] of saves) {
      if (before.has(path) && String(before.get(path)) !== String(bytes)) storage.write(path.replace(/\.\w+$/, ".replaced$&"), before.get(path));
      storage.write(path, bytes);
    }
  } catch (cause) {
    storage.savedPaths().forEach(storage.remove);
    before.forEach((bytes, path) => storage.write(path, bytes));
    throw cause;
  }
}

export function offerSaves(onClose) {
  const named = () => storage.savedPaths().map((path) => [path.slice("/saves/".length), storage.read(path)]);
  element("show-saves").onclick = () => {
    const rows = named().map((save) => document.createElement("li").appendChild(link(...save)).parentNode);
    element("saved-files").replaceChildren(...rows);
    element("saves-message").textContent = rows.length ? "" : "There are none yet.";
    element("saves").showModal();
  };
  element("saves").onclose = onClose;
  element("export").onclick = () => {
    const files = Object.fromEntries(named().map(([name, bytes]) => [name, storage.toBase64(bytes)]));
    download(`${BUNDLE}.json`, JSON.stringify({ format: BUNDLE, version: 1, files }));
  };
  element("import").onclick = () => element("save-files").click();
  element("save-files").onchange = async ({ target }) => {
    try {
      put((await Promise.all([...target.files].map(savesIn))).flat());
      location.reload();
    } catch (cause) {
      element("saves-message").textContent = `Nothing was imported: ${cause}.`;
    }
    target.value = "";
  };
}
