import { Puzzle, Telescope, TriangleAlert, UserRound } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Findings } from "../../library/format";
import { useAnswer } from "../../api/use-answer";
import { mover, toQuery, upTo, type Game } from "../../model/game";
import { gameOf, treeOfMatch } from "../../model/match";
import { mainLine, withRule } from "../../model/tree";
import { goAfter, useAddress } from "../../shell/address";
import { OpenButton } from "../../shell/open-dialog";
import { Board } from "../../ui/board";
import { RuleSelect } from "../../ui/board-fields";
import { Button, Choice } from "../../ui/controls";
import { History } from "../../ui/history";
import { ModeSelect } from "../../ui/mode-select";
import { Card, Chip, Failure, Finding, Headline, Layout, Moves, Working } from "../../ui/panel";
import { Stepper } from "../../ui/stepper";
import { boardName, illegalFrom, moveName, movesCount, side, t } from "../../words";
import { AnalyseButton } from "../analyse/button";
import { PlayOnButton } from "../play/button";
import { match } from "../play/state";
import { ProofButton } from "../proof/button";
import { openPuzzles } from "../puzzles/state";
import { anglesOf, remarkOn } from "./angles";
import { momentName, momentSign, momentsOf, turningPoint } from "./moments";
import { goTo, MAX_SECONDS, review, reviewTree } from "./state";
import { Timeline } from "./timeline";

export function ReviewView() {
  const { tree, findings, seconds, mode } = review.value;
  const whole = mainLine(tree);
  const check = useAnswer("legal", { game: whole });
  const game = upTo(whole, check.value?.legal ?? 0);
  const length = game.moves.length;
  const ply = Math.min(review.value.ply, length);
  const [chosen, choose] = useState({ ply, index: 0 });
  const [deeper, setDeeper] = useState({ game: "", seconds: 0 });
  const allowed = Math.max(seconds, deeper.game === toQuery(game) ? deeper.seconds : 0);
  const wanted = length > 0 && (!findings || allowed > seconds);
  const search = useAnswer(
    "review",
    wanted && { game, seconds: allowed, mode: mode ?? undefined },
    (found) => {
      const first = findings || review.value.placed ? undefined : turningPoint(found);
      review.adjust({ findings: found, seconds: allowed, ply: first ?? ply, placed: true });
    },
  );
  const moment = findings && momentsOf(findings).find((it) => it.ply === ply);
  const angles = moment ? anglesOf(game, moment, mode) : [];
  const remark = moment && remarkOn(game, moment);
  const index = chosen.ply === ply ? chosen.index : 0;
  const angle = angles[index];
  const shown = angle?.game ?? upTo(game, ply);
  const facts = useAnswer("position", { game: shown }).value;
  const opening = useAnswer("openings", game.rule === "renju" && { game: upTo(game, 3) }).value;
  const heading = [boardName(game), opening?.openings[0]?.title, movesCount(length)];
  useEffect(() => void match.load(), []);
  useAddress("review", length ? `${toQuery(game)}&ply=${ply}` : "", review.entry.id);
  if (!check.value) return <Failure of={[check]} />;

  function lookDeeper(): void {
    setDeeper({ game: toQuery(game), seconds: Math.min(MAX_SECONDS, 4 * seconds) });
    search.retry();
  }

  return (
    <Layout
      board={<Board game={shown} facts={facts} line={angle?.line} marks={angle?.marks} />}
      bar={
        <>
          <History of={review} />
          <Stepper at={ply} length={length} onGo={goTo} />
        </>
      }
    >
      <Card>
        {whole.moves.length ? (
          <Headline text={review.title} note={heading.filter(Boolean).join(" · ")} />
        ) : (
          <Headline text={t("review-empty-title")} note={t("review-empty-text")} />
        )}
        {length < whole.moves.length && (
          <Finding tone="warning" icon={TriangleAlert} title={illegalFrom(length + 1)}>
            <p>{check.value.reason}</p>
            <p>{t("review-before-illegal")}</p>
          </Finding>
        )}
        {findings && <Timeline findings={findings} ply={ply} onGo={goTo} />}
        {search.busy && (
          <Working text={t("review-reviewing")} share={search.progress ?? 0} onStop={search.stop} />
        )}
        {search.stopped && !findings && (
          <Button onClick={search.retry}>{t("review-review-again")}</Button>
        )}
        <Failure of={[search]} />
        {whole.moves.length > 0 && (
          <div class="pair uneven">
            <RuleSelect
              rule={game.rule}
              onChange={(rule) => review.edit({ tree: withRule(tree, rule), findings: null })}
            />
            <ModeSelect
              value={mode ?? "checked"}
              first={["checked", t("review-mode-default")]}
              onChange={(it) => review.edit({ mode: it === "checked" ? null : it, findings: null })}
            />
          </div>
        )}
        <div class="tools">
          <OpenButton view="review" look="tool" />
          <Button
            look="tool"
            icon={UserRound}
            disabled={!gameOf(match.value).moves.length}
            onClick={() => void reviewTree(treeOfMatch(match.value), match.title)}
          >
            {t("review-my-game")}
          </Button>
          <Button
            look="tool"
            icon={Telescope}
            disabled={!findings || search.busy || seconds >= MAX_SECONDS}
            onClick={lookDeeper}
          >
            {t("review-look-deeper")}
          </Button>
          <AnalyseButton
            look="tool"
            disabled={!whole.moves.length}
            game={shown}
            source={{ id: review.entry.id, title: review.entry.name, tree }}
          />
          <PlayOnButton game={shown} disabled={!length} />
        </div>
      </Card>
      {moment && (
        <Card>
          <div class="headline" role="status">
            <span class={`sign ${moment.kind}`} aria-hidden>
              {momentSign(moment)}
            </span>
            <div>
              <strong>{momentName(moment)}</strong>
              <p class="note">{placeName(game, ply)}</p>
            </div>
          </div>
          {remark && <p>{remark}</p>}
          {angles.length > 1 && (
            <Choice
              bare
              label={t("review-show")}
              value={index}
              options={angles.map((it, at) => [at, it.name])}
              onChange={(index) => choose({ ply, index })}
            />
          )}
          {angle && <p class="lines">{angle.text}</p>}
          {angle?.line && <Moves game={angle.game} line={angle.line} roles={angle.roles} />}
          {angle?.line && <ProofButton game={angle.game} mode={mode ?? "full"} />}
        </Card>
      )}
      {findings && <Mistakes game={game} findings={findings} ply={ply} />}
    </Layout>
  );
}

function placeName(game: Game, ply: number): string {
  const move = moveName(game.moves[ply - 1] ?? "");
  return t("review-place", { ply, ...side(mover(game, ply - 1)), move });
}

function Mistakes({ game, findings, ply }: { game: Game; findings: Findings; ply: number }) {
  const moments = momentsOf(findings);
  const { puzzles, left_book } = findings;
  const open = findings.moves.flatMap((move, index) => (move.settled ? [] : [index + 1])).join(" ");
  return (
    <Card title={t("review-key-moves")}>
      <div class="moments">
        {moments.map((moment) => (
          <button
            key={moment.ply}
            aria-current={moment.ply === ply ? "step" : undefined}
            onClick={() => goTo(moment.ply)}
          >
            <span class={`sign ${moment.kind}`} aria-hidden>
              {momentSign(moment)}
            </span>
            <b>{momentName(moment)}</b>
            <span class="note">{placeName(game, moment.ply)}</span>
            <Chip colour={mover(game, moment.ply - 1)} />
          </button>
        ))}
        {!moments.length && <p>{t("review-no-mistakes")}</p>}
      </div>
      {left_book && <p class="note">{t("review-left-book", { ply: left_book })}</p>}
      {puzzles && (
        <Button
          icon={Puzzle}
          onClick={() => goAfter(openPuzzles(t("review-retry"), puzzles), "puzzles")}
        >
          {t("review-retry")}
        </Button>
      )}
      {open && <p class="note">{t("review-unsettled-moves", { plies: open })}</p>}
    </Card>
  );
}
