// The terms that several views share.

import type { Foul, Mode, Outcome } from "./api/types";
import type { Colour, Game, Rule } from "./model/game";
import type { Match } from "./model/match";
import { t } from "./locales/translate";

export { t };

export function colourName(colour: Colour): string {
  return colour === "black" ? t("game-colour-black") : t("game-colour-white");
}

/** The variables of a message that names a side. */
export function side(colour: Colour): { side: string; colour: Colour } {
  return { side: colourName(colour), colour };
}

export function ruleName(rule: Rule): string {
  return {
    freestyle: t("game-rule-freestyle"),
    standard: t("game-rule-standard"),
    renju: t("game-rule-renju"),
  }[rule];
}

export function ruleText(rule: Rule): string {
  return {
    freestyle: t("game-rule-freestyle-text"),
    standard: t("game-rule-standard-text"),
    renju: t("game-rule-renju-text"),
  }[rule];
}

export function boardName({ rule, size }: Pick<Game, "rule" | "size">): string {
  return `${ruleName(rule)} · ${size}×${size}`;
}

export function foulName(foul: Foul): string {
  return {
    "double-three": t("game-foul-double-three"),
    "double-four": t("game-foul-double-four"),
    overline: t("game-foul-overline"),
  }[foul];
}

export function forbidden(point: string, foul: Foul): string {
  return t("game-forbidden", { point, foul: foulName(foul) });
}

export function modeName(mode: Mode): string {
  return {
    vcf: t("game-mode-vcf"),
    vct: t("game-mode-vct"),
    full: t("game-mode-full"),
  }[mode];
}

/** Empty for a plain defence, which needs no word. */
export function roleName(role: string): string {
  const names: Record<string, string> = {
    five: t("game-role-five"),
    "straight-four": t("game-role-straight-four"),
    "double-four": t("game-role-double-four"),
    "four-three": t("game-role-four-three"),
    four: t("game-role-four"),
    "double-three": t("game-role-double-three"),
    three: t("game-role-three"),
    quiet: t("game-role-quiet"),
    "forced-block": t("game-role-forced-block"),
  };
  return names[role] ?? "";
}

export function moveName(move: string): string {
  return move === "pass" ? t("game-pass") : move;
}

export function movesCount(count: number): string {
  return t("game-move-count", { count });
}

export function winsWithin(colour: Colour, moves: number): string {
  return t("game-wins-within", { ...side(colour), moves });
}

export function toMoveText(colour: Colour): string {
  return t("game-to-move", side(colour));
}

export function outcomeText({ winner, foul, passes }: Outcome): string {
  if (passes) return t("game-draw-passes");
  if (!winner) return t("game-draw-full");
  if (foul) return t("game-wins-by-foul", { ...side(winner), foul: foulName(foul) });
  return t("game-wins-by-five", side(winner));
}

export function jumpsCount(count: number): string {
  return t("game-jump-count", { count });
}

export function levelName(level: Match["level"]): string {
  if (level === "max") return t("game-level-max");
  if (level === "perfect") return t("game-level-perfect");
  return level === "kill" ? t("game-level-kill") : t("game-level", { level });
}

export function openingName(opening: NonNullable<Match["opening"]>): string {
  return {
    swap2: "Swap2",
    "soosyrv-8": t("game-opening-soosyrv"),
    "taraguchi-10": t("game-opening-taraguchi"),
  }[opening];
}

export function illegalFrom(ply: number): string {
  return t("game-illegal-move", { ply });
}
