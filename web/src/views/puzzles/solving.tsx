// One puzzle: the moves tried, and what the solver says of them.

import {
  ArrowRight,
  CircleCheck,
  CircleHelp,
  CircleX,
  Eye,
  Lightbulb,
  RotateCcw,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Judgement, Puzzle } from "../../api/types";
import { useAnswer } from "../../api/use-answer";
import { after, toMove, upTo, type Game } from "../../model/game";
import { useAddress } from "../../shell/address";
import { patch } from "../../storage";
import { Board, marksAt } from "../../ui/board";
import { Button } from "../../ui/controls";
import { Card, Failure, Finding, Headline, Layout, Moves } from "../../ui/panel";
import { boardName, modeName, movesCount, side, t } from "../../words";
import { ProofButton } from "../proof/button";
import { begin, gradeName, idOf, recordHelp, recordSolved, training } from "./state";

const SECONDS = 4;

interface Props {
  game: Game;
  /** None for a position that a link brought. */
  puzzle?: Puzzle;
  onNext: () => void;
  /** Where `onNext` leads, if the list has been finished. */
  nextList?: string;
  children: ComponentChildren;
}

export function Solving({ game, puzzle, onNext, nextList, children }: Props) {
  const [wish, setWish] = useState<{ game: Game; point?: string; help?: "hint" | "solution" }>();
  const { point, help } = wish?.game === game ? wish : {};
  // The task's moves are the attacker's, and each accepted one has had its answer.
  const moves = puzzle && Math.max(1, puzzle.moves - Math.ceil(game.moves.length / 2));
  const mode = puzzle?.mode ?? "vct";
  const defends = puzzle?.kind === "defend";
  const judge = useAnswer(
    "judge",
    point !== undefined && { game, point, kind: puzzle?.kind, mode, moves, seconds: SECONDS },
    (it) => {
      if (it.result === "fails" || it.result === "slower") recordHelp(game);
      if (!point || (it.result !== "wins" && it.result !== "solved")) return;
      patch(training, { game: after(game, point, ...it.answer) });
      if (it.result === "solved") recordSolved(game);
    },
  );
  const solve = useAnswer(
    "solve",
    help && !defends && { game, mode, depth: moves, shortest: true, early: true, seconds: SECONDS },
  );
  const shown = point ? after(game, point) : game;
  const facts = useAnswer("position", { game: shown }).value;
  const solved = !point && (defends ? game.moves.length > 0 : Boolean(facts?.outcome));
  const defence = defends && help && puzzle.answer ? [puzzle.answer] : undefined;
  const line = defence ?? (solve.value?.checked ? (solve.value.line ?? []) : []);
  useAddress("puzzles", idOf(game));

  function ask(help: "hint" | "solution"): void {
    recordHelp(game);
    setWish({ game, help });
  }

  const length =
    puzzle && !defends ? ` · ${modeName(puzzle.mode)} · ${movesCount(puzzle.moves)}` : "";
  const task = puzzle && gradeName(puzzle.grade) + length;
  const source = puzzle?.source;
  const players = source && [source.black, source.white].filter(Boolean).join(" – ");
  const origin = source && [source.file, players, t("puzzles-source-move", { ply: source.move })];
  const marks = [
    ...marksAt(help === "hint" ? line.slice(0, 1) : [], "hint", t("puzzles-mark-hint")),
    ...marksAt(
      point && judge.value?.result === "fails" ? [point] : [],
      "mistake",
      t("puzzles-mark-fails"),
    ),
  ];
  const free = facts && !solved && !point && toMove(game) === game.to_move;

  return (
    <Layout
      board={
        <Board
          game={shown}
          facts={facts}
          marks={marks}
          line={help === "solution" ? line : judge.value?.answer}
          tentative={judge.value?.result === "unknown"}
          onPlay={free ? (point) => setWish({ game, point }) : undefined}
        />
      }
      bar={
        <>
          <Button look="tool" icon={Lightbulb} disabled={solved} onClick={() => ask("hint")}>
            {t("puzzles-hint")}
          </Button>
          <Button look="tool" icon={Eye} disabled={solved} onClick={() => ask("solution")}>
            {t("puzzles-solution")}
          </Button>
          <Button
            look="tool"
            icon={RotateCcw}
            onClick={() =>
              solved ? begin(upTo(game, 0)) : patch(training, { game: upTo(game, 0) })
            }
          >
            {t("puzzles-restart")}
          </Button>
          <Button look="tool" icon={ArrowRight} onClick={onNext}>
            {t("puzzles-skip")}
          </Button>
        </>
      }
    >
      <Card>
        <Headline
          colour={game.to_move}
          text={
            defends
              ? t("puzzles-to-defend", side(game.to_move))
              : t("puzzles-to-win", side(game.to_move))
          }
          note={[boardName(game), task, origin?.filter(Boolean).join(" · ")]
            .filter(Boolean)
            .join("\n")}
        />
        <div role="status">
          {solved ? (
            <Finding tone="proven" icon={CircleCheck} title={t("puzzles-solved")}>
              <Moves game={upTo(game, 0)} line={game.moves} />
              {nextList && <p>{t("puzzles-grade-finished", { next: nextList })}</p>}
              <div class="row fill">
                {!defends && <ProofButton game={upTo(game, 0)} mode={mode} />}
                <Button look="primary" icon={ArrowRight} onClick={onNext}>
                  {t("puzzles-next-puzzle")}
                </Button>
              </div>
            </Finding>
          ) : judge.value ? (
            <Refusal judgement={judge.value} onRetry={() => setWish(undefined)} />
          ) : defence ? (
            <Finding tone="plain" icon={Lightbulb} title={t("puzzles-this-holds")}>
              <Moves game={game} line={defence} />
            </Finding>
          ) : solve.value ? (
            <Help game={game} line={help === "hint" ? line.slice(0, 1) : line} />
          ) : (
            <Finding
              tone={game.moves.length && !point ? "proven" : "plain"}
              title={
                defends && !judge.busy
                  ? t("puzzles-task-defend")
                  : progress(game, judge.busy || solve.busy, moves)
              }
            />
          )}
        </div>
        <Failure of={[judge, solve]} />
      </Card>
      {children}
    </Layout>
  );
}

function progress(game: Game, busy: boolean, moves?: number): string {
  if (busy) return t("puzzles-thinking");
  if (game.moves.length) return t("puzzles-keep-going");
  if (!moves) return t("puzzles-task-any");
  return t("puzzles-task-within", { moves });
}

function Refusal({ judgement, onRetry }: { judgement: Judgement; onRetry: () => void }) {
  const fails = judgement.result === "fails";
  const open = judgement.result === "slower" ? t("puzzles-slower") : t("puzzles-not-settled");
  return (
    <Finding
      tone={fails ? "bad" : "warning"}
      icon={fails ? CircleX : CircleHelp}
      title={fails ? t("puzzles-not-this-move") : open}
    >
      <p>{judgement.reason ?? t("puzzles-unsettled-note")}</p>
      <Button icon={RotateCcw} onClick={onRetry}>
        {t("puzzles-try-another")}
      </Button>
    </Finding>
  );
}

function Help({ game, line }: { game: Game; line: string[] }) {
  if (!line.length) return <Finding tone="warning" title={t("puzzles-no-win-found")} />;
  return (
    <Finding tone="plain" icon={Lightbulb} title={t("puzzles-this-wins")}>
      <Moves game={game} line={line} />
    </Finding>
  );
}
