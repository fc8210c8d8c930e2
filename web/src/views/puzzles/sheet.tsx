// A sheet of puzzles for the browser's printer, with the answers on pages of their own.

import { render } from "preact";
import { ask } from "../../api/client";
import { after, type Game } from "../../model/game";
import { endOf, plain, treeOf } from "../../model/tree";
import { modeName, movesCount, ruleName, side, t } from "../../words";
import { gradeName, type Posed } from "./state";

const ANSWER_NODES = 3_000_000;

interface Figure {
  url: string;
  lines: string[];
}

async function figure(game: Game, lines: string[]): Promise<Figure> {
  const tree = treeOf(game);
  const file = await ask("export", { ...plain({ tree, node: endOf(tree) }), format: "svg" });
  return { url: URL.createObjectURL(file), lines };
}

async function answerOf({ game, kind, mode, moves, answer }: Posed): Promise<string[]> {
  if (kind === "defend") return answer ? [answer] : [];
  const limits = { depth: moves, nodes: ANSWER_NODES };
  const found = await ask("solve", { game, mode, first_move: answer, ...limits });
  if (!found.checked || !found.line) throw new Error(t("puzzles-no-win-found"));
  return found.line;
}

function taskOf({ kind, to_move, mode, moves }: Posed): string {
  if (kind === "defend") return t("puzzles-to-defend", side(to_move));
  return [t("puzzles-to-win", side(to_move)), modeName(mode), movesCount(moves)].join(" · ");
}

function Pages({ title, figures, each }: { title: string; figures: Figure[]; each: number }) {
  return Array.from({ length: Math.ceil(figures.length / each) }, (_, page) => (
    <section key={page} style={{ "--columns": each === 6 ? 2 : 3 }}>
      <h1>{title}</h1>
      {figures.slice(page * each, (page + 1) * each).map(({ url, lines }) => (
        <figure key={url}>
          <img src={url} alt="" />
          {lines.map((line) => (
            <div key={line}>{line}</div>
          ))}
        </figure>
      ))}
    </section>
  ));
}

export async function printSheet(title: string, puzzles: Posed[], each: 6 | 12): Promise<void> {
  const [tasks, answers]: [Figure[], Figure[]] = [[], []];
  for (const [index, puzzle] of puzzles.entries()) {
    const [line, note] = [
      await answerOf(puzzle),
      `${ruleName(puzzle.rule)} · ${gradeName(puzzle.grade)}`,
    ];
    tasks.push(await figure(puzzle.game, [`${index + 1}. ${taskOf(puzzle)}`, note]));
    answers.push(await figure(after(puzzle.game, ...line), [`${index + 1}. ${line[0] ?? ""}`]));
  }
  document.querySelector(".sheet")?.remove();
  const sheet = Object.assign(document.createElement("div"), { className: "sheet" });
  render(
    <>
      <Pages title={title} figures={tasks} each={each} />
      <Pages title={`${title} – ${t("puzzles-answers")}`} figures={answers} each={each} />
    </>,
    document.body.appendChild(sheet),
  );
  await Promise.all([...sheet.querySelectorAll("img")].map((image) => image.decode()));
  [...tasks, ...answers].forEach(({ url }) => URL.revokeObjectURL(url));
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
