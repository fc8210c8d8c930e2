// Play between two people or two engines, the clock, and looking back.

import assert from "node:assert/strict";
import { scenario } from "./scenario.js";

/** Starts a game with the given value in each of the dialog's lists. */
async function start(app, players, fields) {
  await app.press("New game");
  await app.choose(players);
  for (const [label, value] of Object.entries(fields)) {
    await app.page.getByLabel(label, { exact: true }).selectOption(value);
  }
  await app.audit();
  await app.press("Start");
}

scenario("two engines play, pause and step, each at its level", "", async (app, page) => {
  await start(app, "Two engines", { "Black's level": "2", "White's level": "3" });
  await page.locator("[data-stone]").nth(1).waitFor();
  await app.press("Pause");
  await app.sees("Paused");
  const count = (await app.stones()).length;
  for (const ply of [count, count + 1]) {
    const request = await app.asked("move", () => app.press("One move"));
    assert.equal(request.level, ply % 2 ? "3" : "2");
    await app.hasStones(ply + 1);
    await app.sees("Paused");
  }
  await app.press("Undo");
  await page.reload();
  await app.sees("Paused");
  await app.hasStones(count + 1);
  assert.match((await app.library())[0], /^Level 2 against Level 3/);
  await app.press("Resume");
  await page
    .locator("[data-stone]")
    .nth(count + 2)
    .waitFor();
});

scenario("two people play to a clock, which stops with the page", "", async (app, page) => {
  const shows = (side, time) => page.getByLabel(`${side}'s clock`).getByText(time).waitFor();
  await start(app, "Two players", { "Time for each side": "60", "Added each move": "5" });
  await shows("Black", "1:00");
  // From here on, time passes only when the test says so.
  let passed = 0;
  const freeze = () => {
    const now = performance.now();
    performance.now = () => now + (window.passed ?? 0);
  };
  const pass = (seconds) => page.evaluate((it) => (window.passed = it), (passed += 1000 * seconds));
  await page.addInitScript(freeze);
  await page.evaluate(freeze);
  await app.play("h8");
  await app.sees("Player 2's turn");
  await app.ready();
  await pass(20);
  await app.play("i9");
  await shows("White", "0:45");
  await app.ready();
  await pass(10);
  await app.press("Pause");
  await shows("Black", "0:55");
  await pass(500);
  await app.press("Resume");
  await app.ready();
  await pass(5);
  await page.addInitScript((later) => (Date.now = () => later), Date.now() + 3_600_000);
  await page.reload();
  passed = 0;
  await app.ready();
  await shows("Black", "0:50");
  await pass(50);
  await app.sees("Black ran out of time");
  await page.reload();
  await app.sees("White wins");
  await app.press("Undo");
  await shows("Black", "1:05");
  await app.press("Undo");
  await app.hasStones(1);
  await app.press("Resign");
  await app.sees("White resigned");
});

scenario("the computer keeps within its clock", "", async (app, page) => {
  const terms = { Level: "max", "Longest think": "60", "Time for each side": "60" };
  await start(app, "Computer", terms);
  await page.getByRole("timer").first().waitFor();
  const { seconds } = await app.asked("move", () => app.play("h8"));
  assert.ok(seconds > 1 && seconds < 3, `${seconds} s`);
  await app.hasStones(2);
  assert.match(await page.getByLabel("White's clock").innerText(), /^0:\d\d$/);
});

scenario(
  "a double click, the arrow keys, and playing on after resigning",
  "",
  async (app, page) => {
    await app.button("New game").dblclick();
    const { x, y, height } = await app.button("Start").boundingBox();
    const at = [x + 20, y + height / 2];
    await page.mouse.click(...at);
    await app.ready();
    assert.ok(await page.evaluate((at) => document.elementFromPoint(...at).dataset.point, at));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.deepEqual(await app.stones(), []);

    await app.play("h8");
    await app.hasStones(2);
    await page.keyboard.press("ArrowLeft");
    await app.hasStones(1);
    await app.sees("Looking at move 1");
    await page.keyboard.press("ArrowRight");
    await app.ready();
    await app.hasStones(2);

    await app.press("Resign");
    await app.press("Analyse");
    await app.press("Play on");
    // Until the view has changed, the board in sight is that of Analyse.
    await app.button("Resign").waitFor();
    await app.play("a1");
    await app.hasStones(4);
    await app.reopen(/Game .* 2 moves/);
    await app.sees("You resigned");

    await app.press("New game");
    await app.choose("Two players");
    await page.getByRole("switch", { name: "present position" }).check();
    await app.press("Start");
    await app.sees("Player 1's turn");
    await app.hasStones(2);
  },
);
