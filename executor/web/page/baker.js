// A worker that bakes one park's light, with a copy of the game that draws nothing.

import start, { Game } from "./driftlight_web.js";

onmessage = async ({ data: { module, order, files } }) => {
  globalThis.driftlightHost = {
    read: (path) => files.get(path),
    paths: () => [...files.keys()],
    write: (path, bytes) => postMessage({ path, bytes: bytes.slice() }),
    keepAmongLatest() {},
    orderLight: () => false,
    isBaking: () => false,
  };
  try {
    await start({ module_or_path: module });
    (await Game.load()).bake(order);
  } finally {
    postMessage({});
  }
};
