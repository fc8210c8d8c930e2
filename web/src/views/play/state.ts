// The game against the computer.

import * as v from "valibot";
import type { Seat } from "../../api/routes";
import { emptyGame, gameSchema, mover, sameGame, toMove, upTo, type Game } from "../../model/game";
import { shelve } from "../../model/shelf";
import { treeOf } from "../../model/tree";
import { patch, stored } from "../../storage";
import { t } from "../../words";

export const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8", "max", "kill", "perfect"] as const;

const seat = v.picklist(["first", "second"]);
/** A move, or an answer to an opening rule such as `take:white`. */
const acts = v.array(v.object({ action: v.string(), seat }));

const schema = v.object({
  start: gameSchema,
  opening: v.nullable(v.picklist(["swap2", "soosyrv-8", "taraguchi-10"])),
  done: acts,
  /** What each undo took back, the latest last. */
  undone: v.array(acts),
  /** The user's. Without an opening rule the first seat is Black. */
  seat,
  level: v.picklist(LEVELS),
  seconds: v.number(),
  seed: v.number(),
  resigned: v.boolean(),
});

export type Match = v.InferOutput<typeof schema>;
export type Terms = Pick<Match, "start" | "opening" | "seat" | "level" | "seconds">;

const fresh = () => ({ done: [], undone: [], resigned: false, seed: Date.now() });

export const match = stored("play", schema, {
  ...fresh(),
  start: emptyGame(),
  opening: null,
  seat: "first",
  level: "4",
  seconds: 2,
});

export function gameOf({ start, done }: Match): Game {
  return { ...start, moves: done.map((it) => it.action).filter((it) => !it.includes(":")) };
}

export function levelName(level: Match["level"]): string {
  if (level === "max") return t("Max", "最强");
  if (level === "perfect") return t("Perfect", "完美");
  return level === "kill" ? t("Kill search", "算杀") : t(`Level ${level}`, `${level} 级`);
}

export function titleOf({ level }: Match): string {
  return t(`Against suansha, ${levelName(level)}`, `对弈（${levelName(level)}）`);
}

export function shelveMatch(): void {
  const now = match.peek();
  const whole = { ...now, done: now.done.concat(...now.undone.toReversed()) };
  shelve(treeOf(gameOf(whole)), titleOf(now));
}

export function startMatch(terms: Terms): void {
  shelveMatch();
  match.value = { ...terms, ...fresh() };
}

/** Goes on from `game`, with the user to move. */
export function playFrom(game: Game): void {
  if (sameGame(game, gameOf(match.peek()))) return;
  const seatOf = (colour: string): Seat => (colour === "black" ? "first" : "second");
  startMatch({ ...match.peek(), start: upTo(game, 0), opening: null, seat: seatOf(toMove(game)) });
  const done = game.moves.map((action, index) => ({ action, seat: seatOf(mover(game, index)) }));
  patch(match, { done });
}

export function act(actions: string[], seat: Seat): void {
  const done = [...match.peek().done, ...actions.map((action) => ({ action, seat }))];
  patch(match, { done, undone: [] });
}

export function canUndo({ done, seat, resigned }: Match): boolean {
  return resigned || done.some((it) => it.seat === seat);
}

/** Takes back a resignation, or else the user's last action and all since. */
export function undo(): void {
  const { done, undone, seat, resigned } = match.peek();
  if (resigned) return patch(match, { resigned: false });
  const index = done.findLastIndex((it) => it.seat === seat);
  patch(match, { done: done.slice(0, index), undone: [...undone, done.slice(index)] });
}

export function redo(): void {
  const { done, undone } = match.peek();
  patch(match, { done: done.concat(undone.at(-1) ?? []), undone: undone.slice(0, -1) });
}
