// The proof being explored.

import { signal } from "@preact/signals";
import { ask } from "../../api/client";
import type { Mode } from "../../api/types";
import { Slot } from "../../library/slot";
import {
  after,
  emptyGame,
  flatten,
  MODES,
  sameGame,
  toMove,
  upTo,
  type Colour,
  type Game,
} from "../../model/game";

/** What the view shows on a first visit. It is solved and checked like any other position. */
const EXAMPLE = after(emptyGame("renju"), ..."h8 h9 i9 j10 j8 k8 i7 k7".split(" "));

export const proof = new Slot("proof", {
  blank: () => ({
    start: flatten(EXAMPLE),
    mode: "vct",
    text: null,
    replies: [],
    origin: "example",
  }),
  serves: (stored, wanted) =>
    wanted.text
      ? stored.text === wanted.text
      : stored.origin !== "file" &&
        stored.mode === wanted.mode &&
        stored.waits === wanted.waits &&
        sameGame(stored.start, wanted.start),
  earlier: (now) =>
    now.replies.length ? { ...now, replies: now.replies.slice(0, -1) } : undefined,
});

/** Why the latest file is no proof. It is shown in place of the earlier proof and its verdict. */
export const refusal = signal<string | null>(null);

async function show(
  state: typeof proof.value,
  name?: string,
  replies: string[] = [],
): Promise<boolean> {
  if (!(await proof.open(state, name))) return false;
  proof.edit({ replies });
  refusal.value = null;
  return true;
}

export function prove(
  game: Game,
  mode: Mode,
  {
    text = null,
    replies,
    winner,
  }: { text?: string | null; replies?: string[]; winner?: Colour } = {},
): Promise<boolean> {
  const waits = winner && winner !== toMove(game) && { waits: true };
  const start = flatten(game);
  return show({ start, mode, text, replies: [], origin: "solver", ...waits }, "", replies);
}

export async function openProof(text: string, name: string): Promise<boolean> {
  const { game } = await ask("walk", { proof: text, replies: [] });
  return show({ start: upTo(game, 0), mode: "vct", text, replies: [], origin: "file" }, name);
}

/** A link holds the position and the defender's moves. The proof is made again. */
export function linkProof(game: Game, link: Record<string, string>): Promise<boolean> {
  const mode = MODES.find((it) => it === link.mode?.toLowerCase()) ?? "vct";
  const replies = link.replies?.toLowerCase().match(/pass|[a-z][1-9]\d?/g) ?? [];
  const winner = (["black", "white"] as const).find((it) => it === link.winner?.toLowerCase());
  return prove(game, mode, { replies, winner });
}
