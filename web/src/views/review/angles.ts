// Why a move was a mistake, claiming no more than is proven.

import type { Mode } from "../../api/types";
import { mover, other, upTo, type Game } from "../../model/game";
import { marksAt, type Mark } from "../../ui/board";
import { modeName, moveName, roleName, side, t } from "../../words";
import { isEstimate, type Moment } from "./moments";

/** One way to see why a move was a mistake. */
interface Angle {
  name: string;
  text: string;
  game: Game;
  /** A win for the side to move. */
  line?: string[];
  /** What each of its moves is. */
  roles?: string[];
  marks?: Mark[];
}

/** What is known, or open, about the move played. */
export function remarkOn(game: Game, moment: Moment): string | undefined {
  const move = moveName(game.moves[moment.ply - 1] ?? "");
  if (moment.lost) return t("review-all-lose");
  if (isEstimate(moment)) return t("review-estimate-note");
  if (!moment.mark) {
    return t("review-held-open");
  }
  if (moment.punishment.length) return undefined;
  return t("review-still-wins-open", { move });
}

/** Moves that win are proven. Of those that defend, it is only known that a search found no win. */
function betterText(points: string, wins: boolean, mode: Mode | null): string {
  if (wins) return t("review-better-win", { points });
  if (mode && mode !== "full") {
    const kind = modeName(mode);
    return t("review-better-leave-none", { kind, points });
  }
  return t("review-better-not-refuted", { points });
}

function joined(...lines: (string | 0 | null | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}

export function anglesOf(whole: Game, moment: Moment, mode: Mode | null): Angle[] {
  const { ply, punishment, missed, delays } = moment;
  const [before, colour] = [upTo(whole, ply - 1), mover(whole, ply - 1)];
  const played = whole.moves.slice(ply - 1, ply).filter((move) => move !== "pass");
  const better = moment.better.filter((point) => !delays.includes(point));
  const mistake = marksAt(played, "mistake", t("review-mark-played"));
  const said = [
    better.length && betterText(better.join(" "), missed.length > 0, mode),
    delays.length && t("review-delays", { points: delays.join(" ") }),
  ];
  return [
    punishment.length && {
      name: t("review-what-follows"),
      text: joined(t("review-now-wins", side(other(colour))), moment.punishment_finish),
      roles: moment.punishment_roles?.map(roleName),
      game: upTo(whole, ply),
      line: punishment,
      marks: mistake,
    },
    missed.length && {
      name: t("review-the-win"),
      text: joined(t("review-had-win", side(colour)), moment.missed_finish),
      roles: moment.missed_roles?.map(roleName),
      game: before,
      line: missed,
    },
    moment.better.length && {
      name: t("review-better-moves"),
      text: joined(...said),
      game: before,
      marks: [
        ...mistake,
        ...(missed.length
          ? marksAt(better, "win", t("review-mark-win"), "✓")
          : marksAt(better, "estimate", t("review-mark-may-hold"), "?")),
        ...marksAt(delays, "delay", t("review-mark-delay"), "4"),
      ],
    },
  ].filter((angle) => angle !== 0);
}
