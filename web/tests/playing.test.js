// Playing: by mouse, by finger and by keys.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ADDRESS, Game, ROOT, launch, scratchFolder } from "./browser.js";
import { GYMNASTS, KNIGHT, ROBOT, SNAIL, square } from "./levels.js";

for (const byTouch of [false, true]) {
  test(`a level of each puzzle is won by ${byTouch ? "taps on a dense screen" : "clicks"}`, async (test) => {
    const context = await launch(test, byTouch ? { hasTouch: true, deviceScaleFactor: 2 } : {});
    for (const { level, clicks, buttons = [], par } of [GYMNASTS, ROBOT, KNIGHT, SNAIL]) {
      const game = await Game.open(context, { level, byTouch });
      await game.sees(`Can still be finished, in ${par} moves`);
      await game.click(...clicks);
      for (const label of buttons) await game.press(label);
      await game.sees(`Solved in ${par} moves`);
      await game.page.close();
    }
  });
}

test("a hint comes from a worker", async (test) => {
  const game = await Game.open(await launch(test), ROBOT);
  await game.press("Coach");
  await game.press("Hint");
  await game.sees("Hint: slide right.");
  assert.ok(game.page.workers().length > 0);
});

test("the page answers while a long search runs, and stopping the search ends its worker", async (test) => {
  const level = readFileSync(join(ROOT, "tests/cases/robot/hard/glide-03.txt"), "utf8");
  const game = await Game.open(await launch(test), { level });
  await game.press("Think harder");
  await game.sees("Stop");
  const closed = Promise.any(game.page.workers().map((worker) => new Promise((done) => worker.once("close", done))));
  await game.press("Stop");
  await closed;
  await game.sees("Think harder");
});

test("a finger swipes the robot along, and holds Undo", async (test) => {
  const context = await launch(test, { hasTouch: true });
  const game = await Game.open(context, { ...ROBOT, byTouch: true });
  const devtools = await context.newCDPSession(game.page);
  const touch = (type, ...places) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y]) => ({ x, y })) });
  for (const to of [[300, 205], [300, 190], [210, 300]]) {
    await touch("touchStart", [200, 200]);
    await touch("touchMove", to);
    await touch("touchEnd");
  }
  await game.sees("Moves 3");
  await touch("touchStart", (await game.controls()).find(({ text }) => text === "Undo").at);
  await game.sees("Moves 0");
});

test("a thumb that rests on the screen blocks no tap", async (test) => {
  const context = await launch(test, { hasTouch: true });
  const game = await Game.open(context, KNIGHT);
  const devtools = await context.newCDPSession(game.page);
  const [thumb, finger] = [[630, 470], square("b2")].map(([x, y], id) => ({ x, y, id }));
  for (const [type, touchPoints] of [["touchStart", [thumb]], ["touchStart", [thumb, finger]], ["touchEnd", [finger]]]) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await game.sees("Moves 1");
});

test("accents are typed by dead keys, by AltGr and by an on-screen keyboard", async (test) => {
  const context = await launch(test, { hasTouch: true });
  const game = await Game.open(context, { ...KNIGHT, byTouch: true });
  const devtools = await context.newCDPSession(game.page);
  const compose = (text) => devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await game.click(square("a3"));
  await compose("´");
  await game.page.keyboard.insertText("á");
  await game.menu("Players");
  await game.sees("Type your name");
  await compose("ˇ");
  await game.page.keyboard.insertText("Ž");
  const altGr = { key: "đ", code: "KeyS", text: "đ", modifiers: 3 };
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...altGr });
  await game.page.keyboard.insertText("đ");
  await game.press("Žđ");
  assert.equal(await game.page.evaluate(() => document.activeElement.inputMode), "text");
  await game.page.keyboard.press("End");
  for (const guess of ["o", "or", "őr"]) await compose(guess);
  await game.page.keyboard.insertText("őz");
  await game.sees("Žđőz");
  await game.page.keyboard.press("Escape");
  await game.sees("Moves 1");
});

test("keys play, and Alt stands in for what the browser keeps", async (test) => {
  const game = await Game.open(await launch(test), KNIGHT);
  await game.page.keyboard.type("a3c2a1");
  await game.page.keyboard.press("Control+z");
  await game.sees("Moves 2");
  await game.page.keyboard.press("F5");
  await game.sees("Help: Knight");
  await game.page.keyboard.press("Escape");
  await game.page.keyboard.press("Alt+n");
  await game.sees("A random level");
});

for (const deviceScaleFactor of [1.25, 2]) {
  test(`no pixel is blurred at a density of ${deviceScaleFactor}`, async (test) => {
    const game = await Game.open(await launch(test, { deviceScaleFactor, viewport: { width: 800, height: 600 } }), KNIGHT);
    await game.sees("Can still be finished");
    const screen = (await game.page.screenshot()).toString("base64");
    const [shown, painted] = await game.page.evaluate(async (screen) => {
      const colours = (image) => {
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
        return [image.width, image.height, new Set(pixels).size];
      };
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(screen), (sign) => sign.charCodeAt(0))]));
      return [picture, document.querySelector("canvas")].map(colours);
    }, screen);
    assert.deepEqual(shown, painted);
    assert.equal(painted[0], 800 * deviceScaleFactor);
  });
}

test("a link carries a level, which stays text", async (test) => {
  const context = await launch(test, { permissions: ["clipboard-read", "clipboard-write"] });
  const title = "<img src=x>&ő";
  const game = await Game.open(context, { level: `title: ${title}\n${ROBOT.level}` });
  await game.sees(title);
  await game.menu("Save or share...", "Copy a link");
  await game.sees("A link to this level");
  const address = await game.page.evaluate(() => navigator.clipboard.readText());
  const other = await Game.open(await launch(test), { address });
  await other.sees(title);
  await other.sees("in 4 moves");
  assert.equal(await other.page.locator("img").count(), 0);
  const picture = await other.download(scratchFolder(test), () => other.page.keyboard.press("Control+p"));
  assert.match(picture, /img-src-x-ő\.png$/);
  assert.equal(readFileSync(picture).toString("latin1", 1, 4), "PNG");

  // One that was typed by hand, or has been cut short.
  await other.page.evaluate(() => (location.hash = "level=title: Typed%0A+ko"));
  await other.sees("Typed");
  await other.page.evaluate(() => (location.hash = "level=x+%E0%A"));
  await other.sees("The level in the link cannot be opened.");
});

for (const [width, height] of [[360, 640], [640, 320]]) {
  test(`a phone of ${width} by ${height} has buttons for a finger, and its keyboard hides no field`, async (test) => {
    const context = await launch(test, { hasTouch: true, isMobile: true, deviceScaleFactor: 2.625, viewport: { width, height } });
    const game = await Game.open(context, { ...KNIGHT, byTouch: true });
    await game.sees("Can still be finished");
    for (const control of await game.controls()) assert.ok(Math.min(control.width, control.height) >= 44, control.text);
    await game.menu("Players");
    await game.press("Type your name");
    const field = (await game.controls()).find(({ text }) => text === "Type your name");
    // A keyboard that leaves less room than the field needs where it is.
    const room = Math.floor(field.at[1]);
    await game.page.setViewportSize({ width, height: room });
    const top = () => game.page.$eval("canvas", (canvas) => canvas.getBoundingClientRect().top);
    await game.until("slides", async () => (await top()) + field.at[1] + field.height / 2 <= room);
    assert.ok((await top()) + field.at[1] - field.height / 2 >= 0);
    await game.page.keyboard.insertText("Pupil A");
    await game.sees("Pupil A");
  });
}

test("a reload keeps the tab's player, and a language that was chosen after the address gave one", async (test) => {
  const context = await launch(test);
  const tabs = [];
  for (const name of ["Pupil A", "Pupil B"]) {
    const tab = await Game.open(context, KNIGHT);
    await tab.menu("Players");
    await tab.page.keyboard.type(`${name}\n`);
    await tab.until("closes the list of players", async () => !(await tab.words()).includes("Rename"));
    tabs.push(tab);
  }
  await tabs[0].page.reload();
  await tabs[0].sees("Pupil A");

  const game = await Game.open(await launch(test), { address: `${ADDRESS}#lang=hu` });
  await game.sees("Tornászok");
  await game.press("Beállítások");
  await game.press("English");
  await game.sees("Gymnasts");
  await game.page.reload();
  await game.sees("Gymnasts");
});
