// What the list of puzzles can be narrowed to.

import type { Puzzle } from "../../api/types";
import { modeName, roleName, t } from "../../words";

export function themes(): [string, string][] {
  return [
    ["", t("puzzles-theme-all")],
    ["defend", t("puzzles-theme-defend")],
    ["fours", modeName("vcf")],
    ["threes", modeName("vct")],
    ["four-three", roleName("four-three")],
    ["double-four", roleName("double-four")],
    ["double-three", roleName("double-three")],
    ["foul-trap", t("puzzles-theme-foul-trap")],
    ["quiet-move", roleName("quiet")],
    ["counter-four", t("puzzles-theme-counter-four")],
    ["long", t("puzzles-theme-long")],
  ];
}

/** The tags of a defence describe the threat, so it is under no theme but its own. */
export function hasTheme({ kind, tags }: Puzzle, theme: string): boolean {
  return !theme || (kind === "defend" ? theme === kind : tags.some((tag) => tag === theme));
}
