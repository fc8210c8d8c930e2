// The results that the user has proven where there is no book. Their proofs are found again when asked for.

import * as v from "valibot";
import type { Fifth } from "../../api/types";
import { flatten, toQuery, type Colour, type Game } from "../../model/game";
import { stored } from "../../storage";

const points = v.array(v.string());

/** By position, the moves after which each colour wins. */
export const provenSchema = v.record(v.string(), v.object({ black: points, white: points }));

export const proven = stored("proven", provenSchema, {});

export function provenMoves(game: Game): { move: string; result: Colour }[] {
  const known = proven.value[toQuery(flatten(game))];
  return (["black", "white"] as const).flatMap(
    (result) => known?.[result].map((move) => ({ move, result })) ?? [],
  );
}

export function keepProven(game: Game, found: Fifth[]): void {
  const of = (winner: Colour) => found.filter((it) => it.result === winner).map((it) => it.move);
  addProven({ [toQuery(flatten(game))]: { black: of("black"), white: of("white") } });
}

export function addProven(others: v.InferOutput<typeof provenSchema>): void {
  const all = { ...proven.peek() };
  for (const [position, news] of Object.entries(others)) {
    const of = (winner: Colour) => [
      ...new Set([...(all[position]?.[winner] ?? []), ...news[winner]]),
    ];
    all[position] = { black: of("black"), white: of("white") };
  }
  proven.value = all;
}
