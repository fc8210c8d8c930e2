import { CircleHelp, Download, FastForward, RotateCcw } from "lucide-preact";
import { ShieldCheck, ShieldX, Hand } from "lucide-preact";
import type { Check, Walk } from "../../api/types";
import { useAnswer, type Answer } from "../../api/use-answer";
import {
  after,
  emptyGame,
  mover,
  other,
  sameGame,
  toMove,
  toQuery,
  upTo,
  type Colour,
  type Game,
} from "../../model/game";
import { notify } from "../../notice";
import { useAddress } from "../../shell/address";
import { open as openFile } from "../../shell/open";
import { Board, type Mark } from "../../ui/board";
import { Button, FileButton, type Look } from "../../ui/controls";
import { download } from "../../ui/download";
import { History } from "../../ui/history";
import { Card, Failure, Finding, Headline, Layout, Moves, Working } from "../../ui/panel";
import {
  boardName,
  forbidden,
  modeName,
  movesCount,
  outcomeText,
  side,
  t,
  winsWithin,
  colourName,
} from "../../words";
import { AnalyseButton } from "../analyse/button";
import { proof, refusal } from "./state";

const SECONDS = 300;

export function ProofView() {
  return refusal.value ? <Refused reason={refusal.value} /> : <Explorer />;
}

function CheckButton({ look }: { look?: Look }) {
  const label = t("proof-check-a-file");
  return <FileButton look={look} label={label} onPick={(file) => void openFile(file, "proof")} />;
}

function Refused({ reason }: { reason: string }) {
  useAddress("proof", "");
  return (
    <Layout board={<Board game={emptyGame()} />}>
      <Card>
        <div role="alert">
          <Finding tone="bad" icon={ShieldX} title={t("proof-file-refused")}>
            {reason}
          </Finding>
        </div>
        <div class="row fill">
          <CheckButton />
          <Button onClick={() => (refusal.value = null)}>{t("proof-earlier")}</Button>
        </div>
      </Card>
    </Layout>
  );
}

function soughtWinner(): Colour {
  const { start, waits } = proof.value;
  return waits ? other(start.to_move) : start.to_move;
}

function Explorer() {
  const { start, mode, text, replies, waits } = proof.value;
  const winner = soughtWinner();
  const solve = useAnswer(
    "solve",
    !text && {
      game: start,
      mode,
      winner,
      seconds: SECONDS,
      proof: true,
      shortest: !waits,
      early: true,
    },
    (found) => {
      if (found.proof) proof.adjust({ text: found.proof });
    },
  );
  const check = useAnswer("verify", text !== null && { proof: text });
  const walking = useAnswer("walk", text !== null && { proof: text, replies });
  const walk = walking.value;
  const earlier =
    text && walking.latest && sameGame(upTo(walking.latest.game, 0), start)
      ? walking.latest
      : undefined;
  const game = walk?.game ?? (earlier ? awaited(earlier, replies) : start);
  const open = walk && walk.answered && !walk.facts.outcome;
  const extras = [
    mode !== "vct" && `mode=${mode}`,
    waits && `winner=${winner}`,
    replies.length && `replies=${replies.join("")}`,
  ];
  useAddress("proof", [toQuery(start), ...extras].filter(Boolean).join("&"), proof.entry.id);

  function reply(move: string): void {
    const foul = toMove(game) === "black" && walk?.facts.fouls[move];
    if (foul) notify(forbidden(move, foul));
    else if (open) proof.edit({ replies: [...replies, move] });
  }

  // What the proof says of each reply is only its claim, until the checker has accepted it.
  const verified = check.value?.valid === true;
  const marks = (walk && verified ? walk.replies : []).map(({ move, moves }): Mark => ({
    point: move,
    kind: "reply",
    text: `${moves}`,
    label: t("proof-mark-holds", { moves }),
  }));

  return (
    <Layout
      board={
        <Board game={game} facts={walk?.facts} marks={marks} onPlay={open ? reply : undefined} />
      }
      bar={
        <>
          <Button
            look="tool"
            icon={RotateCcw}
            disabled={!replies.length}
            onClick={() => proof.edit({ replies: [] })}
          >
            {t("proof-restart")}
          </Button>
          <History of={proof} name={t("proof-take-back")} />
          <Button
            look="tool"
            icon={FastForward}
            disabled={!open}
            onClick={() => reply(toughest(walk))}
          >
            {t("proof-toughest-reply")}
          </Button>
          <Button look="tool" icon={Hand} disabled={!open} onClick={() => reply("pass")}>
            {t("proof-pass")}
          </Button>
        </>
      }
    >
      <Card>
        {earlier ? <Status walk={earlier} check={check.value} /> : <Search solve={solve} />}
        {proof.entry.name && <p class="note">{proof.entry.name}</p>}
        {text && <Verdict check={check.value} />}
        <Failure of={[solve, check, walking]} />
      </Card>
      {verified && earlier?.otherwise && <Replies walk={earlier} onReply={reply} />}
      <Card title={t("proof-line")} aside={<span class="note">{boardName(start)}</span>}>
        {game.moves.length > 0 && <Moves game={start} line={game.moves} />}

        <p class="note">{t("proof-your-own")}</p>
        <div class="tools">
          <Button
            look="tool"
            icon={Download}
            disabled={!text}
            onClick={() => download("win.proof", new Blob([text ?? ""]))}
          >
            {t("proof-download")}
          </Button>
          <CheckButton look="tool" />
          <AnalyseButton
            look="tool"
            game={game}
            source={{ id: proof.entry.id, title: proof.entry.name }}
          />
        </div>
      </Card>
    </Layout>
  );
}

/** The board while an answer is awaited: the earlier one, with a new reply on it at once. */
function awaited({ game, winner }: Walk, replies: string[]): Game {
  const made = game.moves.filter((_, index) => mover(game, index) !== winner);
  return after(game, ...replies.slice(made.length, made.length + 1));
}

function toughest(walk?: Walk): string {
  const first = walk?.replies[0];
  return first && first.moves >= (walk.otherwise ?? 0) ? first.move : "pass";
}

function longest({ replies, otherwise }: Walk): number {
  return Math.max(replies[0]?.moves ?? 0, otherwise ?? 0);
}

function Search({ solve }: { solve: Answer<"solve"> }) {
  const winner = soughtWinner();
  const kind = modeName(proof.value.mode);
  if (solve.value?.verdict === "no-win") {
    return <Headline colour={winner} text={t("proof-no-win", { ...side(winner), kind })} />;
  }
  const gaveUp = solve.stopped ?? solve.value?.verdict === "unknown";
  return (
    <>
      <Headline colour={winner} text={gaveUp ? t("proof-not-settled") : t("proof-searching")} />
      {solve.busy && <Working text={`${colourName(winner)} · ${kind}`} onStop={solve.stop} />}
      {solve.stopped && <Button onClick={solve.retry}>{t("proof-search-again")}</Button>}
    </>
  );
}

function Status({ walk, check }: { walk: Walk; check?: Check }) {
  const { winner, facts } = walk;
  const moves = longest(walk);
  if (facts.outcome) {
    const note = t("proof-try-another");
    return <Headline colour={facts.outcome.winner} text={outcomeText(facts.outcome)} note={note} />;
  }
  if (!walk.answered) return <Headline text={t("proof-no-answer")} />;
  const text = check?.valid ? winsWithin(winner, moves) : t("proof-claim", side(winner));
  const note = t("proof-defend", side(other(winner)));
  return <Headline colour={winner} text={text} note={note} />;
}

function Verdict({ check }: { check?: Check }) {
  if (!check) return <Finding tone="plain" title={t("proof-checking")} />;
  if (check.valid) {
    return (
      <Finding tone="proven" icon={ShieldCheck} title={t("proof-verified")}>
        {t("proof-verified-note")}
      </Finding>
    );
  }
  return check.valid === false ? (
    <Finding tone="bad" icon={ShieldX} title={t("proof-invalid")}>
      <p>{check.reason}</p>
      {check.line && check.line.length > 0 && <Moves game={proof.value.start} line={check.line} />}
    </Finding>
  ) : (
    <Finding tone="warning" icon={CircleHelp} title={t("proof-not-checked")}>
      {t("proof-too-much-work")}
    </Finding>
  );
}

function Replies({ walk, onReply }: { walk: Walk; onReply: (move: string) => void }) {
  const row = (move: string, name: string, moves: number) => (
    <button key={move} onClick={() => onReply(move)}>
      <b>{name}</b>
      <span class="meter">
        <i style={{ width: `${(100 * moves) / longest(walk)}%` }} />
      </span>
      <span>{movesCount(moves)}</span>
    </button>
  );
  return (
    <Card
      title={t("proof-replies-that-matter")}
      aside={<span class="note">{t("proof-replies-note")}</span>}
    >
      <div class="replies">
        {walk.replies.map(({ move, moves }) => row(move, move, moves))}
        {row(
          "pass",
          walk.replies.length ? t("proof-reply-other") : t("proof-reply-any"),
          walk.otherwise ?? 0,
        )}
      </div>
    </Card>
  );
}
