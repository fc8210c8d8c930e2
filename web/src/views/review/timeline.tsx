// The game from left to right: the marks above, and the engine's estimate as a curve below.

import type { Findings } from "../../library/format";
import { Curve } from "../../ui/curve";
import { t } from "../../words";
import { momentName, momentSign, momentsOf } from "./moments";

interface Props {
  findings: Findings;
  ply: number;
  onGo: (ply: number) => void;
}

export function Timeline({ findings, ply, onGo }: Props) {
  const length = findings.moves.length;
  const chances = Array.from({ length: length + 1 }, (_, at) => findings.chances[at]);
  const left = (at: number) => ({ left: `${(100 * at) / length}%` });
  return (
    <div class="timeline">
      <div class="flags">
        {momentsOf(findings).map((moment) => (
          <button
            key={moment.ply}
            class={`sign ${moment.kind}`}
            style={left(moment.ply)}
            tabIndex={-1}
            aria-label={`${moment.ply}: ${momentName(moment)}`}
            onClick={() => onGo(moment.ply)}
          >
            {momentSign(moment)}
          </button>
        ))}
      </div>
      <Curve chances={chances} ply={ply} onGo={onGo} />
      <p class="note">{t("review-timeline-note")}</p>
    </div>
  );
}
