// Prints the web page's figures for docs/performance.md. Run it after scripts/test-web.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Game, PAGE, ROOT, launch, quadrille, scratchFolder } from "./browser.js";

const ROUNDS = 5;
const HARD_MAZE = join(ROOT, "tests/cases/robot/hard/glide-10.txt");

const endings = [];
const run = { after: (end) => endings.push(end) };
const [context, folder] = [await launch(run), scratchFolder(run)];
// Notes when the canvas is first painted, and the longest that the page has kept a timer waiting.
await context.addInitScript(() => {
  const { prototype } = CanvasRenderingContext2D, put = prototype.putImageData;
  prototype.putImageData = function (...request) {
    self.paintedAt ??= performance.now();
    put.apply(this, request);
  };
  let last = performance.now();
  self.longestPause = 0;
  setInterval(() => ((longestPause = Math.max(longestPause, performance.now() - last)), (last = performance.now())), 5);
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
  await game.page.evaluate(() => (longestPause = 0));
  const hint = await timed(() => game.page.keyboard.press("Control+h").then(() => game.sees("Hint:")));
  const [firstFrame, pause] = await game.page.evaluate(() => [paintedAt, longestPause]);
  await game.page.close();
  const native = await timed(() => quadrille(folder, "solve", "robot", HARD_MAZE, "--quick"));
  [firstFrame, hint, native, pause].forEach((millis, index) => Object.values(figures)[index].push(millis));
}
console.log(`size: ${statSync(PAGE).size} bytes`);
for (const [name, all] of Object.entries(figures)) console.log(`${name}: ${all.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(0)} ms`);
for (const end of endings) await end();
