import { GitFork, Swords, Telescope } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Review } from "../../api/routes";
import { useAnswer } from "../../api/use-answer";
import { mover, other, toQuery, upTo, type Game } from "../../model/game";
import { go, useAddress } from "../../shell/address";
import { OpenButton } from "../../shell/open-dialog";
import { patch } from "../../storage";
import { Board, marksAt, type Mark } from "../../ui/board";
import { Button, Choice } from "../../ui/controls";
import { ModeSelect } from "../../ui/mode-select";
import { Card, Chip, Failure, Headline, Layout, Moves, Working } from "../../ui/panel";
import { Stepper } from "../../ui/stepper";
import { boardName, colourName, moveName, movesCount, t } from "../../words";
import { analyseGame } from "../analyse/state";
import { gameOf, match, titleOf } from "../play/state";
import { ProofButton } from "../proof/button";
import { momentName, momentSign, momentsOf, type Moment } from "./moments";
import { MAX_SECONDS, review, reviewGame } from "./state";
import { Timeline } from "./timeline";

/** One way to see why a move was a mistake. */
interface Angle {
  name: string;
  text: string;
  game: Game;
  /** A win for the side to move. */
  line?: string[];
  marks?: Mark[];
}

function anglesOf(whole: Game, moment: Moment): Angle[] {
  const { ply, punishment, missed, delays } = moment;
  const [before, colour] = [upTo(whole, ply - 1), mover(whole, ply - 1)];
  const [name, opponent] = [colourName(colour), colourName(other(colour))];
  const played = whole.moves.slice(ply - 1, ply).filter((move) => move !== "pass");
  const better = moment.better.filter((point) => !delays.includes(point));
  const mistake = marksAt(played, "mistake", t("the move played", "实战着法"));
  const said = [
    better.length && t(`Better: ${better.join(" ")}`, `更好的着法：${better.join(" ")}`),
    delays.length &&
      t(`Fours that delay: ${delays.join(" ")}`, `可以拖延的冲四：${delays.join(" ")}`),
  ];
  return [
    punishment.length && {
      name: t("What follows", "后果"),
      text: t(`${opponent} now wins by force:`, `此后${opponent}必胜：`),
      game: upTo(whole, ply),
      line: punishment,
      marks: mistake,
    },
    missed.length && {
      name: t("The win", "漏掉的杀法"),
      text: t(`${name} had a forced win:`, `${name}本有必胜：`),
      game: before,
      line: missed,
    },
    moment.better.length && {
      name: t("Better moves", "正着"),
      text: said.filter(Boolean).join("\n"),
      game: before,
      marks: [
        ...mistake,
        ...marksAt(
          better,
          moment.mark === "missed-win" ? "win" : "defence",
          t("better", "正着"),
          "✓",
        ),
        ...marksAt(delays, "delay", t("a four that delays", "可以拖延的冲四"), "4"),
      ],
    },
  ].filter((angle) => angle !== 0);
}

const goTo = (ply: number): void => patch(review, { ply });

export function ReviewView() {
  const { game, title, ply, findings, seconds, mode } = review.value;
  const length = game.moves.length;
  const [chosen, choose] = useState({ ply, index: 0 });
  const [deeper, setDeeper] = useState({ game: "", seconds: 0 });
  const allowed = Math.max(seconds, deeper.game === toQuery(game) ? deeper.seconds : 0);
  const wanted = length > 0 && (!findings || allowed > seconds);
  const search = useAnswer("review", wanted && { game, seconds: allowed, mode }, (found) => {
    const first = findings ? undefined : momentsOf(found).at(-1);
    patch(review, { findings: found, seconds: allowed, ply: first?.ply ?? ply });
  });
  const moment = findings && momentsOf(findings).find((it) => it.ply === ply);
  const angles = moment ? anglesOf(game, moment) : [];
  const index = chosen.ply === ply ? chosen.index : 0;
  const angle = angles[index];
  const shown = angle?.game ?? upTo(game, ply);
  const facts = useAnswer("position", { game: shown }).value;
  const played = gameOf(match.value);
  useAddress("review", length ? `${toQuery(game)}&ply=${ply}` : "");

  function lookDeeper(): void {
    setDeeper({ game: toQuery(game), seconds: Math.min(MAX_SECONDS, 4 * seconds) });
    search.retry();
  }

  return (
    <Layout
      board={<Board game={shown} facts={facts} line={angle?.line} marks={angle?.marks} />}
      bar={<Stepper at={ply} length={length} onGo={goTo} />}
    >
      <Card>
        {length ? (
          <Headline
            text={title || t("Game review", "复盘")}
            note={`${boardName(game)} · ${movesCount(length)}`}
          />
        ) : (
          <Headline
            text={t("Where was the game lost?", "这盘棋输在哪里？")}
            note={t(
              "Open a game to see each missed win and losing move, with its proof.",
              "打开一局棋，查看每一处漏杀和败着，以及它们的证明。",
            )}
          />
        )}
        {findings && <Timeline findings={findings} ply={ply} onGo={goTo} />}
        {search.busy && (
          <Working
            text={t("Reviewing…", "正在复盘…")}
            share={search.progress ?? 0}
            onStop={search.stop}
          />
        )}
        {search.stopped && !findings && (
          <Button onClick={search.retry}>{t("Review again", "重新复盘")}</Button>
        )}
        <Failure of={[search]} />
        {length > 0 && (
          <ModeSelect value={mode} onChange={(mode) => patch(review, { mode, findings: null })} />
        )}
        <div class="tools">
          <OpenButton look="tool" />
          <Button
            look="tool"
            icon={Swords}
            disabled={!played.moves.length}
            onClick={() => reviewGame(played, titleOf(match.value))}
          >
            {t("My game", "我的对局")}
          </Button>
          <Button
            look="tool"
            icon={Telescope}
            disabled={!findings || search.busy || seconds >= MAX_SECONDS}
            onClick={lookDeeper}
          >
            {t("Look deeper", "加深计算")}
          </Button>
          <Button
            look="tool"
            icon={GitFork}
            disabled={!length}
            onClick={() => {
              analyseGame(game);
              analyseGame(shown);
              go("analyse");
            }}
          >
            {t("Analyse", "分析")}
          </Button>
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
          {angles.length > 1 && (
            <Choice
              bare
              label={t("Show", "显示")}
              value={index}
              options={angles.map((it, at) => [at, it.name])}
              onChange={(index) => choose({ ply, index })}
            />
          )}
          {angle && <p class="lines">{angle.text}</p>}
          {angle?.line && <Moves game={angle.game} line={angle.line} />}
          {angle?.line && <ProofButton game={angle.game} mode={mode} />}
        </Card>
      )}
      {findings && <Mistakes game={game} findings={findings} ply={ply} />}
    </Layout>
  );
}

function placeName(game: Game, ply: number): string {
  const [name, move] = [colourName(mover(game, ply - 1)), moveName(game.moves[ply - 1] ?? "")];
  return t(`Move ${ply}, ${name} ${move}`, `第 ${ply} 手，${name} ${move}`);
}

function Mistakes({ game, findings, ply }: { game: Game; findings: Review; ply: number }) {
  const moments = momentsOf(findings);
  const open = findings.moves.flatMap((move, index) => (move.settled ? [] : [index + 1])).join(" ");
  return (
    <Card title={t("Key moves", "关键着法")}>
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
        {!moments.length && (
          <p>{t("No missed win or losing move was found.", "未发现漏杀或败着。")}</p>
        )}
      </div>
      {open && (
        <p class="note">
          {t(`Not settled in the time given: moves ${open}`, `限时内未算清的手数：${open}`)}
        </p>
      )}
    </Card>
  );
}
