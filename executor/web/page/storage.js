// The game's files. Those under /saves are in localStorage, which says at once whether it took them.
// The rest are large, so they are in memory, with a copy in IndexedDB where that is allowed.

const SAVES = "/saves/";
// Jam sites serve many games from one origin.
const PREFIX = "driftlight:";

const others = new Map();
let database;

export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Throws the cause as text, which the game shows. */
function withSaves(use) {
  try {
    return use(localStorage);
  } catch (cause) {
    throw cause.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser forbids this page any storage";
  }
}

const done = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
const shelf = () => database?.transaction("files", "readwrite").objectStore("files");

/** Without it, models and light last until the page is closed. */
export async function openDatabase() {
  try {
    const opening = indexedDB.open("driftlight");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await done(opening);
    const store = shelf();
    const [paths, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    paths.forEach((path, index) => others.set(path, files[index]));
  } catch {
    database = undefined;
  }
}

export function savedPaths() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}

export const paths = () => [...savedPaths(), ...others.keys()];

export function read(path) {
  if (!path.startsWith(SAVES)) return others.get(path);
  const text = withSaves((saves) => saves.getItem(PREFIX + path));
  return text === null ? undefined : fromBase64(text);
}

/** A save that does not fit leaves the one before it as it was. */
export function write(path, bytes) {
  if (path.startsWith(SAVES)) return withSaves((saves) => saves.setItem(PREFIX + path, toBase64(bytes)));
  // The game's bytes are a view of its memory.
  others.set(path, bytes.slice());
  shelf()?.put(others.get(path), path);
}

export function remove(path) {
  if (path.startsWith(SAVES)) return withSaves((saves) => saves.removeItem(PREFIX + path));
  others.delete(path);
  shelf()?.delete(path);
}

export function keepAmongLatest(path, most) {
  const [bytes, folder] = [others.get(path), path.slice(0, path.lastIndexOf("/") + 1)];
  others.delete(path);
  others.set(path, bytes);
  [...others.keys()].filter((other) => other.startsWith(folder)).slice(0, -most).forEach(remove);
}
