// The results that the user has proven where there is no book. Their proofs are found again when asked for.

import * as v from "valibot";
import type { Fifth } from "../../api/types";
import { flatten, toQuery, type Colour, type Game } from "../../model/game";
import { patch, stored } from "../../storage";

const points = v.array(v.string());

/** By position, the moves after which each colour wins. */
const proven = stored(
  "proven",
  v.record(v.string(), v.object({ black: points, white: points })),
  {},
);

export function provenMoves(game: Game): { move: string; result: Colour }[] {
  const known = proven.value[toQuery(flatten(game))];
  return (["black", "white"] as const).flatMap(
    (result) => known?.[result].map((move) => ({ move, result })) ?? [],
  );
}

export function keepProven(game: Game, found: Fifth[]): void {
  const all = [...provenMoves(game), ...found];
  const of = (winner: Colour): string[] => [
    ...new Set(all.filter((it) => it.result === winner).map((it) => it.move)),
  ];
  patch(proven, { [toQuery(flatten(game))]: { black: of("black"), white: of("white") } });
}
