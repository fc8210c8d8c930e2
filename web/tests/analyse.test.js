import assert from "node:assert/strict";
import { PHONE } from "./app.js";
import { scenario } from "./scenario.js";

/** Black has an open three: White loses unless it plays g8 or k8. */
const THREE = "#/analyse?moves=h8h7i8i7j8";

const estimate = (page) => page.getByRole("switch", { name: "Estimated" }).check();
const count = (page, selector) => page.locator(selector).count();
const marks = (page, kind) => page.locator(`.mark.${kind}`).allTextContents();

async function sgf(app) {
  await app.press("Export");
  return String(await app.download("SGF")).replaceAll("\n", "");
}

/** Decodes a picture in the browser: for each frame, a digest of its pixels and how many are dark. */
function frames(page, bytes, type) {
  return page.evaluate(
    async ([text, type]) => {
      const data = Uint8Array.from(text, (it) => it.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      await decoder.completed;
      const all = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks[0].frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const size = [image.displayWidth, image.displayHeight];
        const context = new OffscreenCanvas(...size).getContext("2d");
        context.drawImage(image, 0, 0);
        const pixels = context.getImageData(0, 0, ...size).data;
        all.push({
          digest: pixels.reduce((sum, it) => (sum * 31 + it) | 0, 0),
          dark: pixels.filter((it, at) => at % 4 === 1 && it < 99).length,
        });
      }
      return all;
    },
    [bytes.toString("latin1"), type],
  );
}

scenario("candidates are estimated or proven, along a charted line", THREE, async (app, page) => {
  const ghost = page.locator(".ghost").first();
  await estimate(page);
  await app.labelled("g8", "estimated");
  await app.labelled("k8", "estimated");
  await app.point("g8").hover();
  await page.locator(".board.tentative .ghost").first().waitFor();
  await app.labelled("g8", "move 1 of the line");
  await page.mouse.move(0, 0);
  await ghost.waitFor({ state: "detached" });
  await page.keyboard.press("Tab");
  await app.labelled((await page.locator(".best-lines :focus b").innerText()).trim(), "move 1 of");

  await app.play("o1");
  await app.labelled("g8", "proven to win within 2 moves");
  await app.labelled("k8", "proven to win within 2 moves");
  await app.point("k8").hover();
  await page.locator(".board:not(.tentative) .ghost").first().waitFor();
  await app.play("k8");
  await page.locator(".mark.loss", { hasText: "✗1" }).first().waitFor();
  await app.play("g8", "l8");
  await app.sees("Black wins with five");

  await page.locator(".chart[aria-busy=false]").waitFor();
  const curve = await page.locator(".chart .area").last().getAttribute("d");
  const heights = [...curve.matchAll(/L\d+ ([\d.]+)/g)].map((it) => Number(it[1]));
  assert.equal(heights.length, 10);
  // Only the five itself reaches the edge.
  assert.deepEqual(
    heights.slice(6).map((it) => Math.round(100 * it)),
    [1, 1, 1, 0],
  );
  await page.locator(".chart input").fill("5");
  await app.labelled("g8", "estimated");
  await app.audit();
});

scenario(
  "no estimate looks proven, and nor does an unchecked win",
  "#/analyse",
  async (app, page) => {
    const line = (move, mate) => ({
      move,
      chance: mate > 0 ? 1 : 0,
      estimated_mate: mate,
      line: [move],
    });
    await app.fake("analyse", { depth: 9, final: true, lines: [line("h8", 2), line("a1", -2)] });
    await app.fake("solve", { verdict: "win", checked: false, move: "h8", moves: 2, line: ["h8"] });
    await app.play("c3");
    await estimate(page);
    // The chart is filled only when every candidate has been put to the solver.
    await page.locator(".chart[aria-busy=false]").waitFor();
    await app.press("Find the kill");
    await app.sees("Not checked");
    assert.deepEqual([await marks(page, "best"), await marks(page, "estimate")], [["99%"], ["1%"]]);
    assert.equal(await count(page, ".mark.win, .mark.loss, .verdict, .ghost"), 0);
  },
);

scenario(
  "a finger shows a line before it plays, and the solver follows",
  "#/analyse?size=9&black=c4d4e4d7e7f7&white=a1",
  async (app, page) => {
    await app.press("Winning moves");
    await app.sees(/All winning moves: (\w+ ){13}/);
    await page.getByRole("switch", { name: "Ask again" }).check();
    await app.press("Pass");
    await app.sees("White has no win");
    await estimate(page);
    await page.locator(".verdict.loss").first().waitFor();
    await app.button("Again").waitFor();
    const row = page.locator(".best-lines button").first();
    await row.tap();
    await page.locator(".ghost").first().waitFor();
    assert.equal((await app.stones()).length, 7);
    await row.tap();
    await app.hasStones(8);
    await app.sees("Black wins within");
    await app.audit();
  },
  PHONE,
);

scenario("labels are edited, and turn with the whole tree", "#/analyse", async (app, page) => {
  const record = "(;GM[4]SZ[9]RU[renju]AB[cb];W[ee]AR[cb:ee]SL[bb:cd](;B[fe])(;B[hc]TR[ac]))";
  await app.drop("a.sgf", record);
  await app.hasStones(1);
  await app.press("Forward");
  assert.ok((await page.getByLabel("Comment").boundingBox()).height > 100);
  await page.getByRole("switch", { name: "Edit" }).check();
  await app.play("d4", "d5", "d4", "d6");
  await app.choose("□");
  await app.play("e5");
  await app.choose("Text");
  await page.getByRole("textbox", { name: "Label" }).fill("要点");
  await app.play("g2", "g3");
  await app.choose("Erase");
  await app.play("g3");
  assert.deepEqual(await marks(page, "label"), ["B", "A", "", "要点"]);
  const before = await sgf(app);

  await app.press("Shift left");
  await app.sees("a stone or label at a7");
  await app.press("Rotate right");
  await app.press("Shift down");
  await page.waitForURL(/black=h6&.*moves=e4$/);
  await page.reload();
  const turned = await sgf(app);
  const parts = [
    "AB[hd]",
    "AR[hd:ef]",
    "SL[fc:hd]",
    "SQ[ef]",
    "[bh:要点]",
    ";B[eg]",
    ";B[gi]TR[gb]",
  ];
  for (const part of parts) assert.ok(turned.includes(part), `${part} in ${turned}`);
  await app.press("Undo");
  await app.press("Undo");
  assert.equal(await sgf(app), before);

  await page.getByRole("switch", { name: "Edit" }).check();
  await app.press("Mirror left and right");
  await app.labelled("g8", "black");
  await app.press("Mirror top and bottom");
  await app.labelled("g2", "black");
  for (const name of ["Rotate left", "Shift down", "Rotate left", "Shift left"])
    await app.press(name);
  assert.equal(await sgf(app), before);
  await app.audit();
});

scenario("a PNG draws Chinese, and a GIF every move", "#/analyse", async (app, page) => {
  await app.drop("a.sgf", "(;GM[4]SZ[9]RU[renju];B[ee];W[];B[fe]LB[cc:甲](;W[dd])(;W[aa]))");
  await app.ready();
  await app.sees("0 / 4");
  await app.press("Export");
  const moves = await frames(page, await app.download("GIF"), "image/gif");
  assert.equal(new Set(moves.map((it) => it.digest)).size, 5);
  // A black stone covers about 1,000 pixels, and stays in the later frames.
  assert.deepEqual(
    moves.map((it) => Math.round((it.dark - moves[0].dark) / 1200)),
    [0, 1, 1, 2, 2],
  );

  const digests = [];
  for (const label of ["甲", "?"]) {
    await app.paste(`(;GM[4]SZ[9]RU[renju];B[ee]LB[cc:${label}])`);
    await app.labelled("c7", label);
    await app.press("Export");
    digests.push((await frames(page, await app.download("PNG"), "image/png"))[0].digest);
  }
  assert.notEqual(digests[0], digests[1]);
});

scenario("our links are pasted anywhere, and a typo is mended", "#/knights", async (app, page) => {
  const field = page.getByLabel("Moves, or the text");
  await app.sees("Best move");
  await app.paste("Look: https://example.org/suansha/#/analyse?rule=renju&size=15&moves=h8i9.\n");
  await app.hasStones(2);
  await app.press("Export");
  const link = await page.getByLabel("Link").inputValue();
  await app.press("Close");
  await app.press("Open");
  await field.fill(`${link}j10`);
  await app.press("Open the text");
  await app.hasStones(3);
  await app.paste(`(;GM[4]RU[renju];B[hh]C[${link}])`);
  await app.hasComment(link);

  await app.paste("hello");
  await page.locator("dialog [role=alert]", { hasText: "Cannot open this text" }).waitFor();
  await app.press("Close");
  await app.press("Open");
  assert.equal(await field.inputValue(), "hello");
  await field.fill("h8 i9 jj k11");
  await app.press("Open the text");
  await app.press("Open with this rule");
  await app.press("Edit the text");
  await page.locator("dialog [role=alert]", { hasText: '"jj" is not a point' }).waitFor();
  assert.equal(await field.inputValue(), "h8 i9 jj k11");
  await field.fill("h8 i9 j10 k11");
  await app.press("Open the text");
  await app.press("Open with this rule");
  await app.hasStones(4);
  await app.press("Open");
  assert.equal(await field.inputValue(), "");
  app.forgiveFailedRequests();
});

scenario("the side to move is proven lost, and its link says so", THREE, async (app, page) => {
  await app.press("Is it lost?");
  await app.sees("Some move leaves no");
  await app.play("a1", "k8");
  await app.press("Is it lost?");
  await app.sees("Black wins within 1 move");
  await app.press("Explore the proof");
  await app.sees("Verified");
  await page.waitForURL(/winner=black/);
});
