// Opens the built page in headless Chromium, and reads its screen from the text that it gives screen readers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const PAGE = join(TARGET, "dist/quadrille.html");
export const ADDRESS = pathToFileURL(PAGE).href;
const PROGRAM = process.env.QUADRILLE_PROGRAM ?? join(TARGET, "quick/quadrille");
const PATIENCE = 60000;

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("Install Chromium, or set CHROMIUM to its path.");
}

// A browser of the test's own. The test fails if a page throws, logs an error, or asks for anything but itself.
// It may name the address `refused`, where a test has it try in vain.
export async function launch(test, { refused, ...options } = {}) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
  const context = await browser.newContext({ viewport: { width: 640, height: 480 }, locale: "en", ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => /^(blob|data):|quadrille\.html/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await browser.close();
    assert.deepEqual(faults.filter((fault) => !refused || !fault.includes(refused)), []);
  });
  return context;
}

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

// Runs the native program, and gives its output.
export function quadrille(folder, ...words) {
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  return execFileSync(PROGRAM, ["--lang", "en", ...words], { cwd: folder, env, encoding: "utf8" });
}

export class Game {
  // With `byTouch`, every click is a tap.
  static async open(context, { level, address = ADDRESS, byTouch = false } = {}) {
    const game = Object.assign(new Game(), { page: await context.newPage(), byTouch });
    await game.page.goto(level === undefined ? address : `${address}#level=${encodeURIComponent(level)}`);
    await game.starts();
    return game;
  }

  starts() {
    return this.until("starts", async () => (await this.controls()).length > 0);
  }

  // Each with its middle and its sides, in CSS pixels.
  placed(tag) {
    return this.page.$$eval(`canvas ${tag}`, (lines) =>
      lines.map((line) => {
        const [x, y, width, height] = line.dataset.place.split(",").map((number) => number / devicePixelRatio);
        return { text: line.textContent, at: [x + width / 2, y + height / 2], width, height };
      }),
    );
  }

  lines() {
    return this.placed("p");
  }

  controls() {
    return this.placed("li");
  }

  async words() {
    return (await this.lines()).map(({ text }) => text).join(" ");
  }

  async until(what, find) {
    for (const start = Date.now(); Date.now() < start + PATIENCE; await this.page.waitForTimeout(50)) {
      const found = await find();
      if (found) return found;
    }
    assert.fail(`never ${what}: ${await this.words()}`);
  }

  sees(text) {
    return this.until(`shows "${text}"`, async () => (await this.words()).includes(text));
  }

  async click(...places) {
    for (const at of places) await (this.byTouch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
  }

  async press(label) {
    // A second click on the same spot so soon would be half of a double click.
    await this.page.waitForTimeout(500);
    const find = async () => [...(await this.lines()), ...(await this.controls())].findLast(({ text }) => text === label);
    await this.click((await this.until(`shows "${label}"`, find)).at);
  }

  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async menu(...labels) {
    for (const label of ["Menu", ...labels]) await this.press(label);
  }

  // Gives the path of the file that `act` makes the page download.
  async download(folder, act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  // Answers the chooser that `act` makes the page open.
  async choose(paths, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(paths);
  }

  // A drop as the system makes it, of files and folders.
  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }
}
