// The game under review, and what was found in it.

import * as v from "valibot";
import { MODES } from "../../api/routes";
import { emptyGame, gameSchema, moveSchema, sameGame, type Game } from "../../model/game";
import { shelve } from "../../model/shelf";
import { treeOf } from "../../model/tree";
import { patch, stored } from "../../storage";
import { t } from "../../words";

const moves = v.array(moveSchema);

const findings = v.object({
  moves: v.array(
    v.object({
      mark: v.nullable(v.picklist(["losing-move", "missed-win"])),
      settled: v.boolean(),
      better: moves,
      delays: moves,
      missed: moves,
      punishment: moves,
    }),
  ),
  point_of_no_return: v.nullable(v.number()),
  chances: v.array(v.number()),
});

const schema = v.object({
  game: gameSchema,
  title: v.string(),
  ply: v.number(),
  findings: v.nullable(findings),
  /** The time that `findings` took, or may take. */
  seconds: v.number(),
  /** The kind of win that `findings` counts. */
  mode: v.optional(v.picklist(MODES), "vct"),
});

export const MAX_SECONDS = 300;
const SECONDS_A_MOVE = 0.15;

export const review = stored("review", schema, {
  game: emptyGame(),
  title: "",
  ply: 0,
  findings: null,
  seconds: 0,
  mode: "vct",
});

export function reviewGame(game: Game, title: string, ply = game.moves.length): void {
  const before = review.peek();
  if (!sameGame(game, before.game)) {
    shelve(treeOf(before.game), before.title || t("Review", "复盘"));
    const seconds = Math.ceil(1 + SECONDS_A_MOVE * game.moves.length);
    patch(review, { game, title, findings: null, seconds });
  }
  patch(review, { ply: Math.max(0, Math.min(game.moves.length, Math.floor(ply) || 0)) });
}
