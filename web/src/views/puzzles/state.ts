// The puzzle at hand in this tab.

import * as v from "valibot";
import { ask } from "../../api/client";
import type { Puzzle } from "../../api/types";
import { gameSchema, RULES, toQuery, upTo, type Game } from "../../model/game";
import { patch, stored } from "../../storage";
import { t } from "../../words";
import { isDue, resultOf, results, returns } from "./results";
import { hasTheme } from "./themes";

export const GRADES = [1, 2, 3, 4, 5] as const;
/** Long enough that the answer is worked out again, and not just recalled. */
const RETURN_MILLISECONDS = 3_600_000;

export const trainingSchema = v.object({
  rule: v.picklist(RULES),
  grade: v.picklist(GRADES),
  /** The puzzle, and the moves that have been accepted. */
  game: v.nullable(gameSchema),
  /** Whether a hint was taken, or a move failed. */
  helped: v.boolean(),
  theme: v.optional(v.string()),
});

export const training = stored(
  "training",
  trainingSchema,
  { rule: "freestyle", grade: 1, game: null, helped: false },
  "tab",
);

/** A coach's file, or a review's puzzles, in place of the built-in ones. */
export const ownFile = stored(
  "puzzle-file",
  v.nullable(v.object({ name: v.string(), text: v.string() })),
  null,
  "tab",
);

export async function openPuzzles(name: string, text: string): Promise<boolean> {
  const [first] = (await ask("puzzles", { file: text })).puzzles;
  if (!first) throw new Error(t("puzzles-file-empty"));
  ownFile.value = { name, text };
  begin(withGame(first).game);
  return true;
}

export type Posed = Puzzle & { game: Game; key: string };

export function withGame(puzzle: Puzzle): Posed {
  const { rule, size, black, white, to_move } = puzzle;
  const game = { rule, size, black, white, to_move, moves: [] };
  return { ...puzzle, game, key: idOf(game) };
}

/** A puzzle is known by its position, so progress outlives a change of the built-in set. */
export function idOf(game: Game): string {
  return toQuery(upTo(game, 0));
}

export function begin(game: Game): void {
  patch(training, { game, helped: false });
}

/** Begins a puzzle, and turns the list to it. */
export function turnTo({ game, grade }: Posed): void {
  begin(game);
  showInList(game, grade);
}

function showInList({ rule }: Game, grade?: number): void {
  patch(training, { rule, grade: GRADES.find((it) => it === grade) ?? training.peek().grade });
}

export async function linkPuzzle(game: Game): Promise<void> {
  const { puzzles } = await ask("puzzles", { file: ownFile.peek()?.text });
  const [id, now] = [idOf(game), training.peek().game];
  if (!now || idOf(now) !== id) begin(upTo(game, 0));
  const puzzle = puzzles.find((it) => withGame(it).key === id);
  if (puzzle && !hasTheme(puzzle, training.peek().theme ?? "")) patch(training, { theme: "" });
  showInList(game, puzzle?.grade);
}

/** It is remembered with the puzzle, so that opening that again earns no clean tick until it is due. */
export function recordHelp(game: Game): void {
  patch(training, { game, helped: true });
  if (!results.peek()[idOf(game)]) patch(results, { [idOf(game)]: "tried" });
  if (resultOf(idOf(game)) !== "solved") {
    patch(returns, { [idOf(game)]: Date.now() + RETURN_MILLISECONDS });
  }
}

export function recordSolved(game: Game): void {
  const id = idOf(game);
  if (isDue(id)) {
    patch(results, { [id]: "solved" });
    returns.value = Object.fromEntries(Object.entries(returns.peek()).filter(([it]) => it !== id));
  }
  const helped = training.peek().helped || results.peek()[id] === "tried";
  patch(results, { [id]: resultOf(id) ?? (helped ? "helped" : "solved") });
}

/** A puzzle that is due again, or else the next unsolved one: of this list, then of the harder grades, the easier, and other rules. */
export function following(all: Posed[], id: string): Posed | undefined {
  const { rule, grade } = training.value;
  const at = all.findIndex((it) => it.key === id);
  const distance = (it: Posed): number => {
    if (it.rule !== rule) return GRADES.length + it.grade;
    return (it.grade - grade + GRADES.length) % GRADES.length;
  };
  const others = [...all.slice(at + 1), ...all.slice(0, Math.max(0, at))];
  if (!ownFile.value) others.sort((one, another) => distance(one) - distance(another));
  return others.find((it) => isDue(it.key)) ?? others.find((it) => !resultOf(it.key)) ?? others[0];
}

export function gradeName(grade: number): string {
  const names = [
    t("puzzles-grade-easy"),
    t("puzzles-grade-fair"),
    t("puzzles-grade-tricky"),
    t("puzzles-grade-hard"),
    t("puzzles-grade-expert"),
  ];
  return names[grade - 1] ?? "";
}
