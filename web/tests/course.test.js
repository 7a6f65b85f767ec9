// The programming course, with the Python that the page carries.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, launch, quadrille, scratchFolder } from "./browser.js";

async function openStep(game, puzzle, title) {
  await game.press(`Python: ${puzzle}`);
  await game.sees("Programming course");
  await game.until(`shows "${title}"`, async () => {
    if ((await game.words()).includes(title)) return true;
    await game.page.mouse.wheel(0, 100);
  });
  await game.press(title);
  await game.sees("Run");
}

async function run(game, code) {
  await game.page.keyboard.press("Control+a");
  await game.paste(code);
  await game.page.keyboard.press("F9");
}

const modelOf = (folder, puzzle, id) => quadrille(folder, "assignment", puzzle, "--step", id, "--model");

test("a wrong program gets advice, is stepped through and mended, and is there after a reload", async (test) => {
  const game = await Game.open(await launch(test));
  const { keyboard } = game.page;
  await openStep(game, "Snail", "Pepe's first steps");
  await keyboard.type("way = 'D'\nprint(way)");
  await game.press("Run");
  await game.sees("That came from line 3");
  await keyboard.press("Control+b");
  await game.sees("way = 'D'");
  for (const key of ["ArrowUp", "End", "ArrowLeft", "Backspace", "U", "F9"]) await keyboard.press(key);
  await game.sees("passes all the checks");
  await game.page.reload();
  await game.sees("3/45");
  await openStep(game, "Snail", "Pepe's first steps");
  await game.sees("'U'");
});

test("a loop without end, a flood, deep recursion and too much memory are results with advice", async (test) => {
  const game = await Game.open(await launch(test));
  await openStep(game, "Snail", "Pepe's first steps");
  for (const [code, advice] of [
    ["while True: pass", "never ends"],
    ["while True: print('R' * 1000)", "printed"],
    ["def down(): down()\ndown()", "called itself too many times"],
    ["kept = []\nwhile True: kept.append('x' * 10_000_000 + str(len(kept)))", "memory"],
    ["print('RU')", "passes all the checks"],
  ]) {
    await run(game, code);
    await game.sees(advice);
  }
});

test("the pupil plays their own game, and a turtle draws", async (test) => {
  const [game, folder] = [await Game.open(await launch(test)), scratchFolder(test)];
  await openStep(game, "Gymnasts", "Write the game");
  await run(game, modelOf(folder, "gymnasts", "play"));
  await game.sees("waits for input");
  await game.page.keyboard.type("3\n4\n5\n3\n");
  await game.sees("|H|H|H|S|H| |S|S|S|");
  await game.page.keyboard.press("F6");
  await openStep(game, "Snail", "Draw it with a turtle");
  await run(game, modelOf(folder, "snail", "turtle"));
  await game.sees("passes all the checks");
});

test("a step that is handed in from the page is marked alike natively and in the teacher's page", async (test) => {
  const folder = scratchFolder(test);
  writeFileSync(join(folder, "class.txt"), "Pupil A\nPupil B\n");
  quadrille(folder, "assign", "class.txt", "--task", "knight/leaps", "--key", "week.qkey", "-o", "week");
  const game = await Game.open(await launch(test));
  await game.drop(join(folder, "week/Pupil-A.qwork"));
  await game.press("1. Python");
  await game.sees("Run");
  await run(game, modelOf(folder, "knight", "leaps"));
  await game.sees("passes all the checks");
  await game.page.keyboard.press("Escape");
  mkdirSync(join(folder, "in"));
  const handedIn = await game.download(join(folder, "in"), () => game.press("Hand in"));
  assert.match(quadrille(folder, "mark", "in", "--key", "week.qkey", "--csv"), /^Pupil A,2,/m);

  const teacher = await Game.open(await launch(test));
  await teacher.drop(handedIn, join(folder, "week.qkey"));
  await teacher.sees("2/2");
});

test("the teacher's page judges a class's Python, and gives another language no score", async (test) => {
  const folder = scratchFolder(test);
  const programs = join(folder, "class");
  mkdirSync(programs);
  writeFileSync(join(programs, "right.py"), modelOf(folder, "snail", "shorter-walk"));
  writeFileSync(join(programs, "hangs.py"), "while True: pass");
  writeFileSync(join(programs, "other.cpp"), "int main() {}");
  const game = await Game.open(await launch(test));
  await game.page.keyboard.press("F4");
  await game.menu("The teacher's page");
  await game.press("Judge programs");
  await game.drop(programs);
  await game.press("Judge them");
  await game.page.waitForTimeout(500);
  await game.press("Yes");
  const table = readFileSync(await game.download(folder, () => game.press("Export CSV")), "utf8");
  assert.match(table, /^right\S*,(\d+),\1,/m);
  assert.match(table, /^hangs\S*,0,/m);
  assert.match(table, /^other\S*,,.*runs only Python/m);
});

test("a browser too old for Python still plays, and says why the course cannot run", async (test) => {
  const context = await launch(test);
  await context.addInitScript(() => {
    self.Worker = class extends Worker {
      constructor(address, options) {
        if (options?.type === "module") throw new TypeError("no module workers");
        super(address, options);
      }
    };
  });
  const game = await Game.open(context);
  await openStep(game, "Snail", "Pepe's first steps");
  await game.sees("too old to run Python");
  await game.page.keyboard.press("F1");
  await game.sees("Can still be finished");
});
