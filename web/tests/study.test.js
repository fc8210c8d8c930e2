import assert from "node:assert/strict";
import { scenario } from "./scenario.js";

const TWO_TWOS = "black=h8i8g9g10&white=a1a15o1o15";

scenario(
  "variations and comments are kept, linked and exported",
  "#/analyse",
  async (app, page) => {
    await app.press("Open");
    await page.getByLabel("Moves, or the text").fill("1. H8 i9, j10");
    await app.press("Open the text");
    await app.press("Open with this rule");
    await app.hasStones(3);
    await app.press("Back");
    await app.play("g7");
    await page.getByLabel("Comment").fill("冲四]");
    await page.waitForURL(/moves=h8i9g7$/);
    await page.reload();
    await app.press("Export");
    const sgf = String(await app.download("SGF")).replaceAll("\n", "");
    assert.match(sgf, /;W\[ig\]\(;B\[jf\]\)\(;B\[gi\]C\[冲四\\\]\]\)/);
    await app.press("Export");
    assert.equal((await app.download("PNG")).toString("latin1", 1, 4), "PNG");
  },
);

scenario("a record's text stays text, and a bad file loses nothing", "", async (app, page) => {
  const markup = "<img src=x onerror=alert(1)>";
  await app.drop(
    "game.sgf",
    `(;GM[4]SZ[15]RU[renju]PB[${markup}];B[hh]C[${markup}]LB[aa:${markup}])`,
  );
  await app.sees(markup);
  assert.equal(await page.getByLabel("Comment").inputValue(), markup);
  assert.equal(await page.locator("main img").count(), 0);
  await app.drop("photo.sgf", Buffer.from([0, 159, 146, 150]));
  await app.sees("Cannot open photo.sgf");
  assert.deepEqual(await app.stones(), ["h8"]);
  app.forgiveFailedRequests();
});

scenario("a file is read in the encoding chosen", "#/analyse", async (app, page) => {
  const record = Buffer.from("(;GM[4]RU[renju];B[hh]C[\xf5\xee\xe4])", "latin1");
  const openAs = async (encoding) => {
    await app.press("Open");
    await page.getByLabel("encoding").selectOption(encoding);
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: record });
  };
  await openAs("UTF-8");
  await app.sees("another encoding can be chosen");
  await openAs("windows-1251");
  await page.waitForFunction(() => document.querySelector("textarea").value === "ход");
});

scenario("a set-up is solved for White, and defended by Black", "#/analyse", async (app) => {
  await app.press("Set up");
  await app.choose("○ White");
  await app.play("h8", "i8", "j8");
  await app.choose("White");
  await app.press("Done");
  await app.press("Winning moves");
  await app.labelled("g8", "proven to win");
  await app.labelled("k8", "proven to win");
  await app.press("Pass");
  await app.press("Defences");
  await app.sees("White threatens a win");
});

const QUIET = "#/analyse?rule=renju&moves=h8h9";

scenario("while the engine thinks, stones appear and Stop stops", QUIET, async (app, page) => {
  const best = page.locator(".best-lines b").first();
  await page.getByRole("switch", { name: "Estimated" }).check();
  for (const point of ["h10", "g8", "i9"]) {
    await best.waitFor();
    assert.ok((await app.timeStone(point)).inNextFrame, point);
  }
  await best.waitFor();
  await app.point("a1").click({ button: "right" });
  await app.labelled("a1", "excluded");
  await best.waitFor();
  await app.cancelled("analyse", () => app.press("Stop"));
  await app.button("Again").waitFor();
});

scenario("a kill leads to a proof that answers a defence", `#/analyse?${TWO_TWOS}`, async (app) => {
  await app.press("Find the kill");
  await app.sees(/Black wins (with)?in 3 moves/);
  await app.press("Explore the proof");
  await app.sees("Verified");
  await app.sees("Replies that matter");
  await app.play("b2");
  await app.hasStones(11);
  await app.press("Toughest reply");
  await app.sees("Black wins with five in a row");

  const proof = String(await app.download("Download"));
  await app.drop("false.proof", proof.replace(/^white /m, "white c3 c4 c5 c6 "));
  await app.sees("Not a valid proof");
  assert.equal(await app.page.getByText("Verified").count(), 0);
  await app.drop("windows.proof", Buffer.from(`\ufeff${proof}`, "utf16le"));
  await app.sees("Verified");
});

const QUIET_WIN = "#/analyse?size=11&black=f6g8d7&white=a1";

scenario("a quiet move wins where no threat does", QUIET_WIN, async (app, page) => {
  await app.ready();
  await page.getByLabel("Time limit").selectOption("300");
  await app.press("Find the kill");
  await app.sees("Black has no win by threats");
  await page.getByLabel("Kind of win").selectOption("full");
  await app.press("Find the kill");
  await app.press("Explore the proof");
  await app.sees("Verified");
  await page.waitForURL(/mode=full/);
  await app.play("k11");
  await app.hasStones(7);
});

scenario("a review shows why", "#/review?moves=h8c3i8c4j8c5o15", async (app, page) => {
  const moment = (name) => page.locator(".moments").getByRole("button", { name }).last().click();
  await moment(/Losing move.*Move 7/);
  await app.choose("The win");
  await app.sees("Black had a forced win");
  await app.choose("What follows");
  await app.sees("White now wins by force");
  await app.press("Explore the proof");
  await app.sees("Verified");
});

scenario("a puzzle refutes, hints, and is remembered", "#/puzzles", async (app, page) => {
  await app.choose("Renju");
  await app.ready();
  await page.locator(".free").first().click();
  await app.sees("Not this move");
  await app.press("Try another");
  while (!(await app.button("Next puzzle").isVisible())) {
    await app.press("Hint");
    await page.locator('[data-point][aria-label$="hint"]').click();
    await page.locator(".board[data-hand]").or(app.button("Next puzzle")).waitFor();
  }
  await page.reload();
  await app.button("1, solved with help").waitFor();
});

scenario("a slower win gets no tick", "#/puzzles", async (app, page) => {
  const buffer = Buffer.from(
    "suansha-puzzles 1\nstandard 15 vcf 1 2 f8 white m5g6k7h8j8h9i9e10c11g11e12j12c13d13f13g13j15 l6g7g8g9f10h10d11e11f11i11f12g12h12e13h13i14",
  );
  await page
    .locator("main input[type=file]")
    .setInputFiles({ name: "own", mimeType: "text/plain", buffer });
  await app.sees("0 of 1 solved");
  await app.play("a1");
  await app.sees("a1 wins, but there is a quicker way.");
  await app.press("Try another");
  await app.sees("Any such win within 2 moves counts.");
  await app.sees(/^0 of \d+ solved/);
});

scenario("a review words what is open as open", "#/analyse", async (app, page) => {
  const move = {
    mark: null,
    settled: true,
    lost: false,
    better: [],
    delays: [],
    missed: [],
    punishment: [],
  };
  const moves = [
    { ...move, mark: "missed-win", settled: false, better: ["c3"], missed: ["c3"] },
    { ...move, mark: "losing-move", better: ["d4"], punishment: ["d4"] },
    { ...move, settled: false, punishment: ["e5"] },
    { ...move, lost: true, punishment: ["e5"] },
  ];
  const answer = { moves, point_of_no_return: 4, chances: Array(5).fill(0.5) };
  await app.fake("review", answer);
  await app.follow("#/review?moves=h8a1i8a15");
  await app.sees("Every move already loses.");
  await app.press("Back");
  await app.sees("Whether any move held here is open.");
  await app.press("Back");
  await app.choose("Better moves");
  await app.sees("one with quiet moves is not ruled out: d4");
  assert.equal(await page.locator(".mark.win, .mark.defence").count(), 0);
  await app.press("Back");
  await app.sees("Whether h8 still wins, with quiet moves, is open.");
});

scenario("knights move by hand, by advice and by themselves", "#/knights", async (app, page) => {
  const board = "start=0.0-...-1.1&goal=..0-0..-1.1";
  await page.goto(new URL(`#/knights?${board}`, page.url()).href);
  await app.labelled("a3", "can jump");
  await app.point("a3").click();
  await app.point("c2").click();
  await app.labelled("c2", "white knight");
  await app.press("Restart");
  await app.press("Your own");
  await page.getByLabel("Start", { exact: true }).fill("0..\n...\n...");
  await page.getByLabel("Goal", { exact: true }).fill("..0\n...\n...");
  await app.press("Start");
  await app.press("Best move");
  await app.sees("The shortest way from here takes 2 moves");
  await app.press("Watch");
  await app.sees("Solved in 2 moves");
});

scenario(
  "a review counts quiet moves on request",
  "#/review?moves=h8a1i8a15",
  async (app, page) => {
    await app.sees("Key moves");
    const request = await app.asked("review", () =>
      page.getByLabel("Kind of win").selectOption("full"),
    );
    assert.equal(request.mode, "full");
    await app.sees("Key moves");
    await page.reload();
    assert.equal(await page.getByLabel("Kind of win").inputValue(), "full");
  },
);
