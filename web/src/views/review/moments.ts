// The moves of a review that deserve a look.

import type { Findings } from "../../library/format";
import { t } from "../../words";

export type Moment = Findings["moves"][number] & {
  ply: number;
  kind: "losing-move" | "missed-win" | "mistake" | "inaccuracy" | "no-return" | "lost";
};

export function momentsOf({ moves, point_of_no_return }: Findings): Moment[] {
  return moves.flatMap((move, index) => {
    const lost = move.punishment.length ? "lost" : null;
    const kind = move.mark ?? (index + 1 === point_of_no_return ? "no-return" : lost);
    return kind ? [{ ...move, ply: index + 1, kind }] : [];
  });
}

/** The loser's last chance. Where nobody is proven to have lost, the last mistake. */
export function turningPoint(findings: Findings): number | undefined {
  const moments = momentsOf(findings);
  const end = findings.point_of_no_return;
  if (!end) {
    const isGrave = (it: Moment): boolean => it.kind === "losing-move" || it.kind === "mistake";
    return (moments.findLast(isGrave) ?? moments.at(-1))?.ply;
  }
  const own = moments.filter((it) => it.ply <= end && (end - it.ply) % 2 === 0);
  const last = own.findLast((it) => it.mark && it.mark !== "inaccuracy");
  return last?.mark === "mistake" ? last.ply : end;
}

export function momentName({ kind }: Moment): string {
  return {
    "losing-move": t("review-losing-move"),
    "missed-win": t("review-missed-win"),
    mistake: t("review-mistake"),
    inaccuracy: t("review-inaccuracy"),
    "no-return": t("review-no-return"),
    lost: t("review-the-opponent-wins"),
  }[kind];
}

export function momentSign({ kind }: Moment): string {
  const proven = { "losing-move": "??", "missed-win": "?", "no-return": "×", lost: "×" };
  return { ...proven, mistake: "?", inaccuracy: "?!" }[kind];
}

export function isEstimate({ kind }: Moment): boolean {
  return kind === "mistake" || kind === "inaccuracy";
}
