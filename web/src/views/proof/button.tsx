import type { Mode } from "../../api/types";
import type { Colour, Game } from "../../model/game";
import { goAfter } from "../../shell/address";
import { Button } from "../../ui/controls";
import { t } from "../../words";
import { prove } from "./state";

/** Leads to the proof that `winner`, or else the side to move, wins at the end of `game`; without `text` it is sought. */
export function ProofButton({
  game,
  winner,
  mode,
  text,
}: {
  game: Game;
  winner?: Colour;
  mode: Mode;
  text?: string | null;
}) {
  return (
    <Button look="proven" onClick={() => goAfter(prove(game, mode, { text, winner }), "proof")}>
      {t("proof-explore")}
    </Button>
  );
}
