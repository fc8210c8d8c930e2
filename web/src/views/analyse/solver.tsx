// The questions that the solver answers with certainty, or not at all.

import { signal } from "@preact/signals";
import { CircleHelp, Crosshair, ListChecks, Shield, ShieldCheck, Skull } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Defence, Mode, Solution } from "../../api/types";
import { useAnswer } from "../../api/use-answer";
import { after, other, toMove, toQuery, type Colour, type Game } from "../../model/game";
import { extend } from "../../model/tree";
import { settings } from "../../settings";
import { patch } from "../../storage";
import { marksAt, type Mark } from "../../ui/board";
import { Button, Select, Switch } from "../../ui/controls";
import { ModeSelect } from "../../ui/mode-select";
import { Card, Failure, Finding, Moves, Working } from "../../ui/panel";
import { modeName, side, t, winsWithin } from "../../words";
import { ProofButton } from "../proof/button";
import type { Proven } from "./proofs";
import { analysis } from "./state";

const COUNTED_AT_A_GLANCE = 12;

/** Whether the question is asked again at each node. */
const following = signal(false);

interface Question {
  kind: "kill" | "wins" | "defences" | "loss";
  position: string;
  mode: Mode;
  seconds: number;
}

export interface Solver {
  card: ComponentChildren;
  busy: boolean;
  marks: Mark[];
  line?: string[];
  /** What the answer proves of a move. */
  proven: (move: string) => Proven | undefined;
}

export function useSolver(game: Game, open: boolean): Solver {
  const [question, setQuestion] = useState<Question>();
  const { mode, seconds } = settings.value;
  const position = toQuery(game);
  if (question && question.position !== position) {
    setQuestion(following.value ? { ...question, position } : undefined);
  }
  const asked = question?.position === position ? question : undefined;
  const search = asked && open && { game, mode: asked.mode, seconds: asked.seconds };
  const defending = asked?.kind === "defences";
  const all = asked?.kind === "wins";
  const waits = asked?.kind === "loss";
  const winner = waits ? other(toMove(game)) : toMove(game);
  const sought = { winner, all, shortest: !all && !waits, early: true, proof: true };
  const solve = useAnswer("solve", search && !defending && { ...search, ...sought });
  const defend = useAnswer("defend", defending && search);
  const running = defending ? defend : solve;
  const early = solve.progress?.verdict === "win" ? solve.progress : undefined;
  const [solution, defence] = [solve.value ?? early, defend.value];

  const button = (kind: Question["kind"], icon: typeof Shield, text: string) => (
    <Button
      look="tool"
      icon={icon}
      disabled={!open}
      pressed={asked?.kind === kind}
      onClick={() => {
        const same = asked?.kind === kind && asked.mode === mode && asked.seconds === seconds;
        if (same && running.stopped) return running.retry();
        setQuestion(same ? undefined : { kind, position, mode, seconds });
      }}
    >
      {text}
    </Button>
  );

  const card = (
    <Card title={t("analyse-proven")} aside={<Limits />}>
      <div class="tools framed">
        {button("kill", Crosshair, t("analyse-find-the-kill"))}
        {button("wins", ListChecks, t("analyse-winning-moves"))}
        {button("defences", Shield, t("analyse-defences"))}
        {button("loss", Skull, t("analyse-is-it-lost"))}
      </div>
      {running.busy && (
        <Working text={t("analyse-searching")} share={defend.progress} onStop={running.stop} />
      )}
      <div role="status">
        {asked && solution && (
          <Solved
            game={game}
            winner={winner}
            mode={asked.mode}
            solution={solution}
            final={solution !== early}
          />
        )}
        {asked && defence && <Defended game={game} mode={asked.mode} defence={defence} />}
        {running.stopped && <p class="note">{t("analyse-stopped")}</p>}
      </div>
      <Failure of={[running]} />
      {asked && (
        <Switch on={following.value} onChange={(on) => (following.value = on)}>
          {t("analyse-follow")}
        </Switch>
      )}
    </Card>
  );

  const checked = solution?.checked ? solution : undefined;
  const unknown = solution?.unknown_moves ?? defence?.unknown ?? [];
  const marks = [
    ...marksAt(unknown, "unknown", t("analyse-mark-unsettled")),
    ...marksAt(checked?.winning_moves ?? [], "win", t("analyse-mark-win"), "✓"),
    ...marksAt(defence?.threat ? defence.defences : [], "defence", t("analyse-mark-defence"), "✓"),
    ...marksAt(defence?.delays ?? [], "delay", t("analyse-mark-delay"), "4"),
  ];
  const line = checked?.winning_moves ? undefined : checked?.line;

  function proven(move: string): Proven | undefined {
    if (checked && waits) return { wins: false, moves: checked.moves };
    if (checked?.move === move) return { wins: true, moves: checked.moves, line: checked.line };
    if (checked?.winning_moves?.includes(move)) return { wins: true };
    if (!defence?.threat) return undefined;
    const listed = [defence.defences, defence.delays, defence.unknown];
    return listed.some((it) => it.includes(move)) ? undefined : { wins: false };
  }

  return { card, busy: running.busy, marks, line, proven };
}

function Limits() {
  const { mode, seconds } = settings.value;
  return (
    <div class="row compact">
      <ModeSelect value={mode} onChange={(mode) => patch(settings, { mode })} />
      <Select
        bare
        label={t("analyse-time-limit")}
        value={seconds}
        options={[3, 10, 60, 300].map((it) => [it, t("analyse-seconds", { seconds: it })])}
        onChange={(seconds) => patch(settings, { seconds })}
      />
    </div>
  );
}

function Points({ name, points }: { name: string; points: string[] }) {
  if (!points.length) return null;
  return (
    <p>
      {name}
      {t("game-colon")}
      <b>{points.join(" ")}</b>
      {points.length > COUNTED_AT_A_GLANCE && (
        <span class="note"> {t("analyse-point-count", { count: points.length })}</span>
      )}
    </p>
  );
}

function Unsettled({ mode }: { mode: Mode }) {
  const text = mode === "full" ? t("analyse-unsettled-full") : t("analyse-unsettled-limit");
  return (
    <Finding tone="warning" icon={CircleHelp} title={t("analyse-unsettled")}>
      {text}
    </Finding>
  );
}

function Solved(props: {
  game: Game;
  winner: Colour;
  mode: Mode;
  solution: Solution;
  final: boolean;
}) {
  const { game, winner, mode, solution, final } = props;
  const waits = winner !== toMove(game);
  const { line = [], moves = 0, checked, winning_moves, unknown_moves = [] } = solution;
  if (solution.verdict === "unknown") return <Unsettled mode={mode} />;
  if (solution.verdict === "no-win") {
    const kind = modeName(mode);
    const title = waits
      ? t("analyse-not-lost", { kind })
      : t("analyse-no-win", { ...side(winner), kind });
    return (
      <Finding tone="plain" title={title}>
        {t("analyse-no-win-note")}
      </Finding>
    );
  }
  if (!checked) {
    return (
      <Finding tone="warning" icon={CircleHelp} title={t("analyse-not-checked")}>
        {t("analyse-not-checked-note")}
      </Finding>
    );
  }
  const title =
    final && !waits && !winning_moves && solution.shortest !== false
      ? t("analyse-wins-in", { ...side(winner), moves })
      : winsWithin(winner, moves);
  return (
    <Finding tone="proven" icon={ShieldCheck} title={title}>
      {winning_moves ? (
        <Points
          name={
            final && !unknown_moves.length ? t("analyse-list-winning") : t("analyse-list-so-far")
          }
          points={winning_moves}
        />
      ) : (
        <Moves game={game} line={line} />
      )}
      <Points name={t("analyse-list-unsettled")} points={unknown_moves} />
      <div class="row fill">
        <ProofButton game={game} winner={winner} mode={mode} text={solution.proof} />
        <Button onClick={() => analysis.edit({ tree: extend(analysis.value, line).tree })}>
          {t("analyse-add-the-line")}
        </Button>
      </div>
    </Finding>
  );
}

function Defended({ game, mode, defence }: { game: Game; mode: Mode; defence: Defence }) {
  const { threat, defences, delays, unknown } = defence;
  const [attacker, kind] = [other(toMove(game)), modeName(mode)];
  if (!threat && !defence.threat_settled) return <Unsettled mode={mode} />;
  if (!threat) {
    return <Finding tone="plain" title={t("analyse-no-threat", { ...side(attacker), kind })} />;
  }
  return (
    <Finding tone="plain" icon={Shield} title={t("analyse-threat", { ...side(attacker), kind })}>
      <Moves game={after(game, "pass")} line={threat} />
      <Points name={t("analyse-list-defences")} points={defences} />
      <Points name={t("analyse-list-delays")} points={delays} />
      <Points name={t("analyse-list-unsettled")} points={unknown} />
      <p>
        {defences.length + delays.length + unknown.length
          ? t("analyse-others-lose")
          : t("analyse-all-lose")}
      </p>
    </Finding>
  );
}
