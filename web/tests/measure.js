// Prints the web page's figures for docs/performance.md. Run it after scripts/test-web.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { ADDRESS, Game, PAGE, ROOT, launch, quadrille, scratchFolder } from "./browser.js";
import { request } from "./python-page.js";

const ROUNDS = 5;
// First frames vary more, and cost less.
const OPENINGS = 21;
const HARD_MAZE = join(ROOT, "tests/cases/robot/hard/glide-10.txt");

const endings = [];
const run = { after: (end) => endings.push(end) };
const [context, folder] = [await launch(run), scratchFolder(run)];
// Notes when the canvas is first shown, and the longest that the page has kept a timer waiting.
await context.addInitScript(() => {
  const { prototype } = CanvasRenderingContext2D, put = prototype.putImageData;
  prototype.putImageData = function (...request) {
    // What is painted shows only with the browser's next frame, which reading the page can delay.
    self.shownAt ??= new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
    put.apply(this, request);
  };
  let last = performance.now();
  self.longestPause = 0;
  setInterval(() => ((self.longestPause = Math.max(self.longestPause, performance.now() - last)), (last = performance.now())), 5);
});

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const figures = { "first frame": [], "hint in the page": [], "native solve --quick, as baseline": [], "longest pause meanwhile": [] };
for (let round = 0; round < ROUNDS; round++) {
  const game = await Game.open(context, { level: readFileSync(HARD_MAZE, "utf8") });
  await game.sees("Think harder");
  await game.page.evaluate(() => (self.longestPause = 0));
  const hint = await timed(() => game.page.keyboard.press("Control+h").then(() => game.sees("Hint:")));
  const [firstFrame, pause] = await game.page.evaluate(async () => [await self.shownAt, self.longestPause]);
  await game.page.close();
  const native = await timed(() => quadrille(folder, "solve", "robot", HARD_MAZE, "--quick"));
  [firstFrame, hint, native, pause].forEach((millis, index) => Object.values(figures)[index].push(millis));
}

// In the page: the milliseconds of each of Python's steps.
async function timePython({ first, second, third, endless }) {
  const python = new Python();
  const rest = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
  const time = async (asked) => {
    const start = performance.now();
    const { stdout } = await python.run(asked);
    if (!stdout) throw new Error("Python printed nothing");
    return performance.now() - start;
  };
  self.longestPause = 0;
  const start = await time(first);
  await rest(1500);
  const newText = await time(second);
  await rest(1500);
  let again = 0;
  for (let count = 0; count < 30; count++) again += (await time(second)) / 30;
  await python.run(endless, AbortSignal.timeout(200));
  return {
    "start and first run": start,
    "whole run, with new text": newText,
    "whole run, mean of 30 in a row": again,
    "whole run, just after a stopped endless loop": await time(third),
  };
}

const pythonFigures = {};
const programs = { first: "print(1)", second: "print(2)", third: "print(3)", endless: "while True: pass" };
const requests = Object.fromEntries(Object.entries(programs).map(([name, code]) => [name, request(code)]));
const [nativePython, pythonPauses] = [[], []];
// `python3` may be a slow script that only chooses a version.
const python3 = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
for (let round = 0; round < ROUNDS; round++) {
  const { page } = await Game.open(context);
  for (const [name, millis] of Object.entries(await page.evaluate(timePython, requests))) (pythonFigures[name] ??= []).push(millis);
  pythonPauses.push(await page.evaluate(() => self.longestPause));
  await page.close();
  nativePython.push(await timed(() => execFileSync(python3, ["-c", programs.first])));
}

const withoutPython = join(folder, "quadrille.html");
writeFileSync(withoutPython, readFileSync(PAGE, "utf8").replace(/<script type="text\/plain" id="python.*<\/script>/s, ""));
const [framesWith, framesWithout] = [[], []];
for (let round = 0; round < OPENINGS; round++) {
  for (const [address, frames] of [[ADDRESS, framesWith], [pathToFileURL(withoutPython).href, framesWithout]]) {
    // Or clearing away the last page would count against this one.
    await sleep(500);
    const { page } = await Game.open(context, { address });
    frames.push(await page.evaluate(() => self.shownAt));
    await page.close();
  }
}

const median = (all) => [...all].sort((a, b) => a - b)[all.length >> 1];
function print(name, all, baseline) {
  const ratio = baseline ? `, ${(median(all) / median(baseline)).toFixed(2)} times the baseline` : "";
  console.log(`${name}: ${median(all).toFixed(0)} ms${ratio}`);
}

console.log(`size: ${statSync(PAGE).size} bytes, or ${statSync(withoutPython).size} without Python`);
for (const [name, all] of Object.entries(figures)) print(name, all);
print("first frame of the start screen without Python in the page, as baseline", framesWithout);
print("the same with Python", framesWith, framesWithout);
print("python3 -c 'print(1)', as baseline", nativePython);
for (const [name, all] of Object.entries(pythonFigures)) print(`Python, ${name}`, all, nativePython);
print("Python, longest pause meanwhile", pythonPauses);
for (const end of endings) await end();
