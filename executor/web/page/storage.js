// The game's files. Settings and records are in localStorage, which says at once whether it took them.
// The rest outgrow it, so they are in memory, with a copy in IndexedDB where that is allowed.

const SAVES = "/saves/";
export const FILES = "/files/";
// Jam sites serve many games from one origin.
const PREFIX = "driftlight:";

const LARGE_SAVES = /^\/saves\/(ghosts|replays)\//;

const others = new Map();
const unsettled = new Set();
let database;

/** Tells of a save that IndexedDB refused after `write` had returned, in the `detail` of a `refusal`. */
export const news = new EventTarget();

export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

// A large save stays where a visit without IndexedDB left it.
const isLocal = (path) => path.startsWith(SAVES) && (!(database && LARGE_SAVES.test(path)) || localPaths().includes(path));
const inWords = (cause) => (cause?.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser forbids this page any storage");

/** Throws the cause as text, which the game shows. */
function withSaves(use) {
  try {
    return use(localStorage);
  } catch (cause) {
    throw inWords(cause);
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

function localPaths() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export const paths = () => [...new Set([...localPaths(), ...others.keys()])];
export const givenPaths = () => paths().filter((path) => path.startsWith(FILES));
export const savedPaths = () => paths().filter((path) => path.startsWith(SAVES)).sort();

/** Waits for what has been written. Throws the cause as text if a save was refused. */
export async function settle() {
  const refusal = (await Promise.all(unsettled)).find(Boolean);
  if (refusal) throw refusal;
}

export function read(path) {
  if (!isLocal(path)) return others.get(path);
  const text = withSaves((saves) => saves.getItem(PREFIX + path));
  return text === null ? undefined : fromBase64(text);
}

/** A save that does not fit leaves the one before it as it was. */
export function write(path, bytes) {
  if (isLocal(path)) return withSaves((saves) => saves.setItem(PREFIX + path, toBase64(bytes)));
  // The game's bytes are a view of its memory.
  others.set(path, bytes.slice());
  const request = shelf()?.put(others.get(path), path);
  if (path.startsWith(SAVES)) follow(request.transaction, path);
}

function follow(transaction, path) {
  const ending = new Promise((end) => Object.assign(transaction, { oncomplete: () => end(), onabort: () => end(inWords(transaction.error)) }));
  unsettled.add(ending);
  ending.then((refusal) => {
    unsettled.delete(ending);
    if (refusal) news.dispatchEvent(new CustomEvent("refusal", { detail: `${path.slice(SAVES.length)} lasts only until the page is closed: ${refusal}.` }));
  });
}

export function remove(path) {
  if (isLocal(path)) return withSaves((saves) => saves.removeItem(PREFIX + path));
  others.delete(path);
  shelf()?.delete(path);
}

export function keepAmongLatest(path, most) {
  const [bytes, folder] = [others.get(path), path.slice(0, path.lastIndexOf("/") + 1)];
  others.delete(path);
  others.set(path, bytes);
  [...others.keys()].filter((other) => other.startsWith(folder)).slice(0, -most).forEach(remove);
}
