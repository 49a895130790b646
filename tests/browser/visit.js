// Someone with a browser, at a jam site that shows the game in a frame, under a path of its own.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FOLDER = "/jam/entry/";
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"];
/** In milliseconds. Only a failing test waits this long. */
export const PATIENCE = 240_000;

export async function openSite() {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    const frame = `<link rel="icon" href="data:,"><body style="margin:0;height:300vh"><iframe src="${FOLDER}index.html${search}" allowfullscreen style="border:0;width:100vw;height:100vh"></iframe>`;
    const body = pathname === "/" ? frame : await readFile(join(process.env.DRIFTLIGHT_SITE, pathname.replace(FOLDER, ""))).catch(() => {});
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(pathname) || ".html"] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    /** With empty storage. `prepare` runs in the page before the game does. */
    async visit(t, query = "", { prepare, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
      t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE);
      await context.addInitScript(() => addEventListener("driftlight-trace", ({ detail }) => (window.tick = JSON.parse(detail.trim().split("\n").pop()))));
      if (prepare) await context.addInitScript(prepare);
      const visit = new Visit(await context.newPage(), origin);
      await visit.page.goto(`${origin}/?trace${query}`);
      return visit;
    },
    close: () => browser.close().then(() => server.close()),
  };
}

class Visit {
  /** Errors on the console, and requests to anywhere else. */
  faults = [];

  constructor(page, origin) {
    this.page = page;
    page.on("console", (message) => (message.type() === "error" || message.text().startsWith("[ERROR]")) && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => /^https?:/.test(request.url()) && !request.url().startsWith(origin) && this.faults.push(request.url()));
  }

  get game() {
    return this.page.frames()[1];
  }

  async shown() {
    await this.game.waitForSelector("canvas[data-is-shown]");
    await this.frames(2);
  }

  /** `waitForNavigation` would end at a change to the history, while the old page is still there. */
  async reloadedBy(action) {
    await this.game.evaluate(() => (window.isOldPage = true));
    await action();
    await this.game.waitForFunction(() => !window.isOldPage);
  }

  /** Returns the milliseconds that each took. */
  frames(count) {
    return this.game.evaluate(async (count) => {
      const times = [];
      while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    }, count);
  }

  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
      await this.frames(1);
    }
  }

  /** A file or a folder, as from a file manager. */
  async drop(path) {
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devTools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data: { items: [], files: [path], dragOperationsMask: 1 } });
    }
  }

  /** Returns the line of the trace that it is true of. */
  async until(condition) {
    return (await this.game.waitForFunction(`window.tick && (${condition}) && tick`)).jsonValue();
  }

  /** `undefined` if there is no such save. */
  saved(name) {
    return this.game.evaluate((name) => {
      const bytes = driftlightHost.read(`/saves/${name}`);
      return bytes && JSON.parse(new TextDecoder().decode(bytes));
    }, name);
  }
}
