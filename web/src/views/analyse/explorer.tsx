// What the atlas, the book and the user's own proofs say of each move.

import { signal } from "@preact/signals";
import { ShieldCheck } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BookGame, BookMove, Ending } from "../../api/types";
import { useAnswer } from "../../api/use-answer";
import { emptyGame, toMove, toQuery, type Colour, type Game } from "../../model/game";
import { treeOf } from "../../model/tree";
import { complain } from "../../notice";
import { settings } from "../../settings";
import type { Mark } from "../../ui/board";
import { Button, Switch } from "../../ui/controls";
import { Card, Failure, Finding, Working } from "../../ui/panel";
import { side, t } from "../../words";
import { keepProven, provenMoves } from "./proven";
import { analyseGame, analyseTree, playMoves } from "./state";

const MARKED_ESTIMATES = 8;
const LISTED_GAMES = 50;

const exploring = signal(false);

type Row = Pick<BookMove, "move" | "result"> & Partial<BookMove>;

export function useExplorer(game: Game, open: boolean): { card: ComponentChildren; marks: Mark[] } {
  const [proving, setProving] = useState<string>();
  const [editing, setEditing] = useState<{ game: Game; text: string }>();
  const shown = exploring.value && { game };
  const known = useAnswer("openings", shown);
  const hasBook = Boolean(known.latest?.book);
  const isEmpty = game.rule === "renju" && !game.moves.length && !game.black.length;
  const atlas = useAnswer("openings", shown && isEmpty && {});
  const page = useAnswer("book/show", hasBook && shown);
  const games = useAnswer("book/games", Boolean(page.value?.games) && shown);
  const search = proving === toQuery(game) && shown && { game, seconds: settings.value.seconds };
  const grow = useAnswer("book/grow", hasBook && search, page.retry);
  const ranked = useAnswer("fifths", !hasBook && search, (it) => keepProven(game, it.moves));
  const note = useAnswer("book/note", editing, () => (setEditing(undefined), page.retry()));
  const running = hasBook ? grow : ranked;

  const shipped = known.value?.atlas;
  const found: Row[] = [
    ...(shipped?.moves ?? []),
    ...provenMoves(game),
    ...(page.value?.moves ?? ranked.value?.moves ?? []),
  ];
  const rows = merged(shown ? found : [], toMove(game));
  const wins = rows.some((it) => it.result === toMove(game)) ? toMove(game) : undefined;
  const result = [shipped?.result, page.value?.result, wins].find(
    (it) => it === "black" || it === "white",
  );

  const card = (
    <Card>
      <Switch on={exploring.value} onChange={(on) => (exploring.value = on)}>
        {t("explorer-title")}
      </Switch>
      {shown && (
        <>
          {known.value?.openings[0] && <h2>{known.value.openings[0].title}</h2>}
          {result && (
            <Finding tone="proven" icon={ShieldCheck} title={t("explorer-proven", side(result))} />
          )}
          <div class="moments explorer">
            {atlas.value?.openings.map(({ name, title, moves, result }) => (
              <button
                key={name}
                onClick={() => void analyseGame({ ...emptyGame("renju"), moves }).catch(complain)}
              >
                <b>{title}</b>
                <span class="note">{describe({ move: "", result })}</span>
              </button>
            ))}
            {rows.map((row) => (
              <button key={row.move} onClick={() => playMoves([row.move])}>
                <b>{row.move}</b>
                <span class="note">{describe(row)}</span>
              </button>
            ))}
          </div>
          {running.busy ? (
            <Working
              text={t("analyse-searching")}
              share={ranked.progress}
              onStop={() => (running.stop(), page.retry())}
            />
          ) : (
            <Button
              icon={ShieldCheck}
              disabled={!open}
              onClick={() => (setProving(toQuery(game)), running.retry())}
            >
              {t("explorer-prove")}
            </Button>
          )}
          {page.value && (
            <label class="field">
              {t("explorer-comment")}
              <textarea
                key={`${toQuery(game)} ${page.value.comment}`}
                defaultValue={page.value.comment ?? ""}
                onChange={(event) => setEditing({ game, text: event.currentTarget.value })}
              />
            </label>
          )}
          <Games game={game} games={games.value?.games ?? []} />
          <Failure of={[known, page, games, running, note]} />
        </>
      )}
    </Card>
  );
  return { card, marks: rows.flatMap((row, rank) => markOf(row, rank, toMove(game))) };
}

/** One row a move, with proven wins first and proven losses last. */
function merged(rows: Row[], mover: Colour): Row[] {
  const byMove = new Map<string, Row>();
  for (const row of rows) {
    const result = row.result === "open" ? (byMove.get(row.move)?.result ?? "open") : row.result;
    byMove.set(row.move, { ...row, result });
  }
  const place = ({ result }: Row): number => (result === mover ? 0 : result === "open" ? 1 : 2);
  return [...byMove.values()].sort((one, another) => place(one) - place(another));
}

function claimed(claim: Ending): string {
  return claim === "draw" ? t("explorer-claimed-draw") : t("explorer-claimed", side(claim));
}

function describe(row: Row): string {
  const { result, claim, chance, games, black_wins = 0, draws = 0, white_wins = 0 } = row;
  const isOpen = result === "open";
  return [
    row.label,
    !isOpen && t("explorer-proven", side(result)),
    row.disputed && t("explorer-disputed"),
    isOpen && claim && claimed(claim),
    isOpen &&
      typeof chance === "number" &&
      t("explorer-estimate", { percent: Math.round(100 * chance) }),
    games && t("explorer-score", { black: black_wins, draws, white: white_wins }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function markOf(row: Row, rank: number, mover: Colour): Mark[] {
  const mark = { point: row.move, label: describe(row) };
  if (row.result === mover) return [{ ...mark, kind: "win", text: "✓" }];
  if (row.result !== "open") return [{ ...mark, kind: "loss", text: "×" }];
  if (row.claim) {
    return [
      {
        ...mark,
        kind: "label",
        text: row.claim === "draw" ? "=?" : row.claim === mover ? "✓?" : "×?",
      },
    ];
  }
  if (typeof row.chance === "number" && rank < MARKED_ESTIMATES) {
    return [{ ...mark, kind: "estimate", text: String(Math.round(100 * row.chance)) }];
  }
  return row.label || row.games ? [{ ...mark, kind: "label", text: row.label ?? "○" }] : [];
}

function Games({ game, games }: { game: Game; games: BookGame[] }) {
  const scores = { black: "1–0", white: "0–1", draw: "½–½" };
  return (
    <div class="moments explorer">
      {games.slice(0, LISTED_GAMES).map(({ black, white, date, result, moves, start }, index) => {
        const title = `${black ?? "?"} – ${white ?? "?"}`;
        const { black: stones = [], white: others = [], to_move = "black" } = start ?? {};
        const played = { ...game, black: stones, white: others, to_move, moves };
        return (
          <button
            key={index}
            onClick={() => void analyseTree(treeOf(played), title).catch(complain)}
          >
            <b>{title}</b>
            <span class="note">{[result && scores[result], date].filter(Boolean).join(" · ")}</span>
          </button>
        );
      })}
    </div>
  );
}
