// What lasts, and files in and out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ADDRESS, Game, PAGE, ROOT, launch, quadrille, scratchFolder } from "./browser.js";
import { GYMNASTS, KNIGHT, ROBOT } from "./levels.js";

test("a game resumes after a reload, offline", async (test) => {
  const game = await Game.open(await launch(test, { offline: true }), KNIGHT);
  await game.click(...KNIGHT.clicks.slice(0, 5));
  await game.page.reload();
  await game.sees("Moves 5");
  await game.click(...KNIGHT.clicks.slice(5));
  await game.sees("Solved in 12 moves");
  await game.page.reload();
  await game.sees("Moves 12");
});

test("two tabs from a static host keep each other's games and stars, and ask it only for the page", async (test) => {
  const asked = new Set();
  const server = createServer((request, response) => {
    asked.add(request.url);
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(PAGE));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  test.after(() => server.close());
  const [context, address] = [await launch(test), `http://127.0.0.1:${server.address().port}/quadrille.html`];
  const levels = [GYMNASTS, { ...GYMNASTS, level: "title: Turned\npuzzle: gymnasts\nH_S" }, ROBOT];
  const tabs = [];
  for (const { level } of levels) tabs.push(await Game.open(context, { level, address }));
  for (const [index, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await tab.click(...levels[index].clicks);
    await tab.sees("Solved in");
  }
  for (const tab of tabs) await tab.page.goto("about:blank");
  for (const { level, par } of levels) await (await Game.open(context, { level, address })).sees(`Your best ${par}`);
  assert.deepEqual([...asked], ["/quadrille.html"]);
});

test("a blocked storage is reported, and play goes on", async (test) => {
  const context = await launch(test);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const game = await Game.open(context, GYMNASTS);
  await game.sees("does not let the page store anything");
  await game.click(...GYMNASTS.clicks);
  await game.sees("Moves 3");
  await game.sees("Not saved");
});

test("a full storage is reported, and the game is saved once there is room", async (test) => {
  const game = await Game.open(await launch(test), KNIGHT);
  await game.sees("Can still be finished");
  await game.page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.click(...KNIGHT.clicks.slice(0, 11));
  await game.sees("The browser's storage is full.");
  await game.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("other")).forEach((key) => localStorage.removeItem(key)));
  await game.sees("Saving works again");
  await game.page.reload();
  await game.sees("Moves 11");
});

test("homework that is handed in after a reload gets its points from the native mark", async (test) => {
  const folder = scratchFolder(test);
  writeFileSync(join(folder, "class.txt"), "Pupil Ő\nPupil B\n");
  writeFileSync(join(folder, "maze.txt"), ROBOT.level);
  writeFileSync(join(folder, "tour.txt"), KNIGHT.level);
  quadrille(folder, "assign", "class.txt", "--task", "maze.txt", "--task", "tour.txt", "--title", "Week 1", "--key", "week.qkey", "-o", "week");
  const game = await Game.open(await launch(test));
  await game.choose(join(folder, "week/Pupil-Ő.qwork"), () => game.menu("Homework"));
  await game.press("1. Robot");
  await game.sees("Task 1 of 2");
  await game.page.waitForTimeout(500);
  await game.click(...ROBOT.clicks);
  await game.sees("Solved in 4 moves");
  await game.page.reload();
  await game.sees("1 of 2 done");
  mkdirSync(join(folder, "in"));
  await game.download(join(folder, "in"), () => game.press("Hand in"));
  const name = "Pupil-Ő-Week-1-1-of-2-done.qwork";
  assert.deepEqual(readdirSync(join(folder, "in")), [name]);
  assert.match(quadrille(folder, "mark", "in", "--key", "week.qkey", "--csv"), /^Pupil Ő,2,,2,.*\r?$/m);

  // Loose files gather in a gradebook, where an untouched copy of the same name takes nothing away.
  const [handedIn, untouched] = [`in/${name}`, name].map((path) => join(folder, path));
  copyFileSync(join(folder, "week/Pupil-Ő.qwork"), untouched);
  const teacher = await Game.open(await launch(test));
  // A file that was opened only to look at is no hand-in.
  await teacher.drop(join(folder, "week/Pupil-B.qwork"));
  await teacher.press("Close homework");
  await teacher.drop(handedIn, join(folder, "week.qkey"));
  await teacher.sees("missing");
  await teacher.drop(untouched, join(folder, "week/Pupil-B.qwork"));
  await teacher.until("has both pupils", async () => !(await teacher.words()).includes("missing"));
  await teacher.sees("Begun: 1 of 2");
  await teacher.sees("untouched file");
});

test("a teacher downloads homework apart from its key, and marks a dropped ZIP", async (test) => {
  const folder = scratchFolder(test);
  const game = await Game.open(await launch(test), KNIGHT);
  await game.menu("The teacher's page");
  await game.press("Set homework");
  await game.sees("downloaded first");
  await game.drop(join(ROOT, "tests/cases/classes/workbook.xlsx"));
  await game.press("Use the names");
  // Levels of one name, and levels that come together, are all kept.
  const levels = ["a", "b", "c"].map((name) => join(folder, name, name === "c" ? "other.txt" : "maze.txt"));
  levels.forEach((path, index) => (mkdirSync(dirname(path)), writeFileSync(path, `title: Level ${index}\n${ROBOT.level}`)));
  await game.drop(levels[0]);
  await game.sees("5. maze.txt");
  await game.choose(levels.slice(1), () => game.press("Level file"));
  await game.sees("7. other.txt");
  await game.download(folder, () => game.press("Make the files"));
  const archive = await game.download(folder, () => game.press("Download the pupils' files"));
  assert.doesNotMatch(execFileSync("unzip", ["-l", archive], { encoding: "utf8" }), /qkey/);
  execFileSync("unzip", ["-q", archive], { cwd: folder, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  assert.ok(readdirSync(join(folder, "Homework")).includes("Kővári-Éva.qwork"));
  assert.match(quadrille(folder, "mark", "Homework", "--key", "Homework.qkey", "--csv"), /Level 0,6. Level 1,7. Level 2[^]*Kővári Éva/);

  await game.page.reload();
  await game.starts();
  await game.drop(archive);
  await game.sees("This is a ZIP file.");
  await game.drop(join(folder, "Homework.qkey"));
  await game.sees("Gradebook");
  await game.drop(archive);
  await game.sees("Begun: 0 of 3");
  const table = await game.download(folder, () => game.press("Export CSV"));
  assert.match(readFileSync(table, "utf8"), /Kővári Éva,.*untouched file/);
});

test("a key and a folder that are dropped together give the gradebook, and a late ZIP is added", async (test) => {
  const [downloads, game] = [join(ROOT, "tests/cases/downloads/mark"), await Game.open(await launch(test))];
  await game.drop(join(downloads, "teams/Submitted files/Ada Alder"), join(downloads, "week.qkey"));
  await game.sees("Begun: 1 of 3");
  await game.drop(join(downloads, "moodle/Cleo Cedar_703_assignsubmission_file_/w.zip"));
  await game.sees("Begun: 2 of 3");
});

test("a dropped level opens in any encoding, its saved game opens natively, and a huge file is refused", async (test) => {
  const folder = scratchFolder(test);
  const [maze, huge] = ["maze.txt", "huge.txt"].map((name) => join(folder, name));
  writeFileSync(maze, Buffer.from(`\ufefftitle: Győr\n${ROBOT.level}`.replaceAll("\n", "\r\n"), "utf16le"));
  writeFileSync(huge, Buffer.alloc(129 << 20, "R"));
  const game = await Game.open(await launch(test));
  await game.drop(maze);
  await game.sees("Győr");
  await game.click(...ROBOT.clicks);
  await game.sees("Solved in 4 moves");
  await game.drop(huge);
  await game.sees("huge.txt: It is too large. The limit is 128 MiB.");
  mkdirSync(join(folder, "saved"));
  await game.download(join(folder, "saved"), () => game.page.keyboard.press("Control+s"));
  assert.match(quadrille(folder, "mark", "saved", "--csv"), /Győr/);
});

test("the page holds its licences", async (test) => {
  const page = await (await launch(test)).newPage();
  await page.goto(`${ADDRESS}#licences`);
  assert.match(await page.textContent("#notice"), /MIT License[^]*Terminus[^]*serde_json/);
});
