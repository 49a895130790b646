// The player's own parks, characters and replays, dropped on the page or chosen.

import { tell } from "./notice.js";
import { importSaves } from "./saves.js";
import * as storage from "./storage.js";

const OPENED = /\.(glb|gltf|vrm|rgs|replay|fbx|obj|blend)$/i;
const SAVE = /(?<!\.rider)\.json$/i;

const given = [];
export const nextGivenFile = () => given.shift();

const named = (files) => [...files].map((file) => [file.name, file]);

/** Each file that is in a dropped entry, with its path. */
async function filesIn(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const [reader, files] = [entry.createReader(), []];
  // A folder is read in batches.
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length; ) {
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  return files;
}

/** A model's buffers and pictures may come with it. */
async function take(files) {
  if (files.length && files.every(([path]) => SAVE.test(path))) return importSaves(files.map(([, file]) => file));
  for (const [path, file] of files) storage.write(storage.FILES + path, new Uint8Array(await file.arrayBuffer()));
  const [first] = files.find(([path]) => OPENED.test(path)) ?? files[0] ?? [];
  if (first) given.push(storage.FILES + first);
}

export function acceptFiles(onTaken) {
  const taking = (files) => files.then(take).then(onTaken, (cause) => tell(`It could not be read: ${cause.message}`));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
    const hasFolder = entries.some((entry) => entry?.isDirectory);
    taking(Promise.all(hasFolder ? entries.filter(Boolean).map(filesIn) : [named(event.dataTransfer.files)]).then((each) => each.flat()));
  });
  const chooser = document.getElementById("game-files");
  chooser.onchange = () => taking(Promise.resolve(named(chooser.files))).then(() => (chooser.value = ""));
}
