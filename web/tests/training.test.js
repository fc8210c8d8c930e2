// Where a review opens, what a puzzle earns, and handling the knights.

import assert from "node:assert/strict";
import { PHONE } from "./app.js";
import { scenario } from "./scenario.js";

scenario(
  "a review opens on the move that lost, unless a move was chosen",
  "",
  async (app, page) => {
    // White leaves an open three alone, and every later move of theirs is marked as lost too.
    const game = "#/review?black=h8i8j8&white=a1a15&first=white&moves=o1k8o15g8";
    const opensAt = async (link, ply) => {
      await app.follow(link);
      await page
        .locator(`.timeline input[max="${link.split("moves=")[1].match(/[a-o]\d+/g).length}"]`)
        .waitFor();
      assert.equal(await page.getByRole("slider").inputValue(), ply);
    };
    await app.ready();
    await opensAt(game, "1");
    await opensAt("#/review?moves=h8a1i8a15j8o1k8&ply=2", "2");
  },
);

async function solve(app) {
  while (!(await app.button("Next puzzle").isVisible())) {
    await app.press("Hint");
    await app.page.locator('[data-point][aria-label$="hint"]').click();
    await app.page.locator(".board[data-hand]").or(app.button("Next puzzle")).waitFor();
  }
}

/** The address follows the board a moment later. */
async function addressOfPuzzle(app) {
  const stones = (await app.stones()).sort().join();
  await app.page.waitForURL(
    (url) =>
      url.hash
        .match(/[a-o]\d+/g)
        ?.sort()
        .join() === stones,
  );
  return app.page.url();
}

scenario(
  "help is remembered, a link turns the list, and a grade leads on",
  "",
  async (app, page) => {
    const checked = () => page.locator(".choice :checked + span").allInnerTexts();
    await app.ready();
    await app.view("Puzzles");
    await page.getByLabel("Theme").selectOption("threes");
    await app.choose("Renju");
    await app.choose("Fair");
    await app.choose("Easy");
    const ids = [];
    for (const button of await page.locator(".puzzles button").all()) {
      await button.click();
      await button.and(page.locator("[aria-current]")).waitFor();
      ids.push(new URL(await addressOfPuzzle(app)).hash.slice(10));
    }
    await app.press("1");
    await solve(app);
    const line = await page.locator(".moves span.black, .moves span.white").allInnerTexts();

    // All the others are solved, and the first is as if never seen.
    const data = Object.fromEntries(ids.slice(1).map((id) => [id, "solved"]));
    await page.evaluate(
      (it) => (localStorage["suansha.results"] = it),
      JSON.stringify({ version: 1, data }),
    );
    await app.choose("Standard");
    await app.choose("Hard");
    await page.waitForURL(/rule=standard/);
    await page.reload();
    await app.ready();
    await app.follow(`#/puzzles?${ids[0]}`);
    await app.sees(`${ids.length - 1} of ${ids.length} solved`);
    assert.deepEqual(await checked(), ["Renju", "Easy"]);
    await app.press("Solution");
    await app.sees("This wins");
    await app.press("1");
    await page.reload();
    await app.play(...line.filter((_, index) => index % 2 === 0));
    await app.button("1, solved with help").waitFor();
    await app.sees("This grade is finished. Next: Renju · Fair.");
    await app.press("Next puzzle");
    assert.deepEqual(await checked(), ["Renju", "Fair"]);
  },
);

const KNIGHTS = "#/knights?start=0.0-.x.-1.1&goal=1.1-.x.-0.0";

async function centre(app, square) {
  const { x, y, width, height } = await app.point(square).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

scenario(
  "knights are dragged, and an example comes back after a shuffle",
  KNIGHTS,
  async (app, page) => {
    await app.labelled("a3", "can jump");
    await app.point("a3").dragTo(app.point("b2"));
    await app.point("a3").dragTo(app.point("c2"));
    await app.labelled("c2", "white knight");
    await page.waitForURL(/jumps=a3c2$/);
    assert.equal(await page.locator(".table .hatch").count(), 1);
    await page.locator("label", { hasText: "5×5" }).click();
    await page.waitForURL(/start=\d{5}-/);
    const example = page.url();
    await app.press("Shuffle");
    await page.waitForURL((url) => url.href !== example);
    await page.locator("label", { hasText: "5×5" }).click();
    await page.waitForURL(example);
  },
);

scenario(
  "a finger drags a knight",
  KNIGHTS,
  async (app, page) => {
    await app.labelled("a3", "can jump");
    const tools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      tools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await centre(app, "a3"));
    for (const square of ["a2", "b1"]) await touch("touchMove", await centre(app, square));
    await touch("touchEnd");
    await app.labelled("b1", "white knight");
  },
  PHONE,
);

scenario("a defence is solved, and a failed puzzle comes back", "#/puzzles", async (app, page) => {
  await page.getByLabel("Theme").selectOption("the only defence");
  await app.choose("Fair");
  await app.sees("to defend");
  const failed = await addressOfPuzzle(app);
  await solve(app);
  await page.clock.setFixedTime(Date.now() + 2 * 3_600_000);
  await app.press("2");
  await page.waitForURL((url) => url.href !== failed);
  await app.press("Skip");
  await page.waitForURL(failed);
});

scenario("a coach's file is opened and printed", "#/puzzles", async (app, page) => {
  const path = new URL("../../crates/suansha/tests/samples/version-2.puzzles", import.meta.url);
  await page.locator("main input[type=file]").setInputFiles(path.pathname);
  await app.sees("club #2, day 1.sgf");
  await page.evaluate(() => (window.print = () => {}));
  await app.press("Print 6 a page");
  await page.locator(".sheet section + section").waitFor({ state: "attached" });
  assert.equal(await page.locator(".sheet img").count(), 4);
});

scenario(
  "the explorer shows the atlas",
  "#/analyse?rule=renju&moves=h8h9i9g7",
  async (app, page) => {
    await page.getByLabel("Opening explorer").click();
    await app.sees("Kagetsu");
    await page.locator('[data-point][aria-label*="proven: Black wins"]').waitFor();
  },
);

scenario(
  "what the explorer has proven is exported",
  "#/analyse?moves=h8a1i8a15j8o1",
  async (app, page) => {
    const won = page.locator('[data-point][aria-label*="proven: Black wins"]').first();
    await page.getByLabel("Opening explorer").click();
    await app.press("Prove this");
    await won.waitFor();
    await page.waitForFunction(() => localStorage.getItem("suansha.proven"));
    await app.press("Library");
    const buffer = await app.download("Export everything");
    await page.evaluate(() => localStorage.removeItem("suansha.proven"));
    await page.reload();
    await app.press("Library");
    await page
      .locator("dialog input[type=file]")
      .setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
    await page.waitForFunction(() => localStorage.getItem("suansha.proven")?.includes("g8"));
  },
);
