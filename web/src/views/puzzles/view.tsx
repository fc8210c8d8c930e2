import { Printer, X } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { checkSize } from "../../api/client";
import { useAnswer } from "../../api/use-answer";
import { RULES } from "../../model/game";
import { complain } from "../../notice";
import { patch } from "../../storage";
import { Button, Choice, FileButton, Select } from "../../ui/controls";
import { Card, Failure } from "../../ui/panel";
import { ruleName, t } from "../../words";
import { resultOf } from "./results";
import { printSheet } from "./sheet";
import { Solving } from "./solving";
import { begin, following, gradeName, GRADES, idOf, openPuzzles, ownFile } from "./state";
import { training, turnTo, withGame, type Posed } from "./state";
import { hasTheme, themes } from "./themes";

const PRINTED = 12;
const MOST_PRINTED = 120;

export function PuzzlesView() {
  const file = ownFile.value;
  const list = useAnswer("puzzles", { file: file?.text, answers: true });
  const all = useMemo(() => list.value?.puzzles.map(withGame), [list.value]);
  if (!all) return <Failure of={[list]} />;
  const { rule, grade, theme = "" } = training.value;
  const themed = file ? all : all.filter((it) => hasTheme(it, theme));
  const set = file ? all : themed.filter((it) => it.rule === rule && it.grade === grade);
  const game = training.value.game ?? unsolved(set)?.game ?? (themed[0] ?? all[0])?.game;
  if (!game) return null;
  const id = idOf(game);
  const at = set.findIndex((it) => it.key === id);

  const next = following(themed, id);
  const leadsOn = next && !set.includes(next) && set.every((it) => resultOf(it.key));
  const solved = set.filter((it) => resultOf(it.key)).length;
  const words = { solved: t("puzzles-result-solved"), helped: t("puzzles-result-helped") };
  return (
    <Solving
      game={game}
      puzzle={all.find((it) => it.key === id)}
      onNext={() => next && turnTo(next)}
      nextList={leadsOn ? `${ruleName(next.rule)} · ${gradeName(next.grade)}` : undefined}
    >
      <Card
        title={file?.name ?? t("puzzles-title")}
        aside={<span class="note">{t("puzzles-progress", { solved, total: set.length })}</span>}
      >
        {!file && <Filters />}
        <div class="puzzles">
          {set.map((puzzle, index) => {
            const result = resultOf(puzzle.key);
            return (
              <button
                key={index}
                class={result}
                aria-current={index === at ? "true" : undefined}
                aria-label={result && `${index + 1}, ${words[result]}`}
                title={result && words[result]}
                onClick={() => begin(puzzle.game)}
              >
                {result === "solved" ? "✓" : index + 1}
              </button>
            );
          })}
        </div>
        <Tools
          puzzles={file ? set.slice(0, MOST_PRINTED) : set.slice(Math.max(0, at)).slice(0, PRINTED)}
        />
      </Card>
    </Solving>
  );
}

function Filters() {
  const { rule, grade, theme = "" } = training.value;
  const narrow = (changes: Partial<typeof training.value>): void =>
    patch(training, { ...changes, game: null, helped: false });
  return (
    <>
      <Choice
        bare
        label={t("puzzles-rule")}
        value={rule}
        options={RULES.map((it) => [it, ruleName(it)])}
        onChange={(rule) => narrow({ rule })}
      />
      <Choice
        bare
        label={t("puzzles-difficulty")}
        value={grade}
        options={GRADES.map((it) => [it, gradeName(it)])}
        onChange={(grade) => narrow({ grade })}
      />
      <Select
        bare
        label={t("puzzles-theme")}
        value={theme}
        options={themes()}
        onChange={(theme) => narrow({ theme })}
      />
    </>
  );
}

function Tools({ puzzles }: { puzzles: Posed[] }) {
  const [busy, setBusy] = useState(false);
  const open = async (file: File): Promise<boolean> => {
    checkSize(file.size);
    return openPuzzles(file.name, await file.text());
  };
  const print = (each: 6 | 12): void => {
    setBusy(true);
    void printSheet(ownFile.value?.name ?? t("puzzles-title"), puzzles, each)
      .catch(complain)
      .finally(() => setBusy(false));
  };
  const close = (): void => {
    ownFile.value = null;
    patch(training, { game: null, helped: false });
  };
  return (
    <div class="tools">
      <FileButton
        look="tool"
        label={t("puzzles-open-file")}
        onPick={(it) => void open(it).catch(complain)}
      />
      {ownFile.value && (
        <Button look="tool" icon={X} onClick={close}>
          {t("puzzles-built-in")}
        </Button>
      )}
      {([6, 12] as const).map((each) => (
        <Button
          key={each}
          look="tool"
          icon={Printer}
          disabled={busy || !puzzles.length}
          onClick={() => print(each)}
        >
          {t("puzzles-print", { each })}
        </Button>
      ))}
    </div>
  );
}

function unsolved(puzzles: Posed[]): Posed | undefined {
  return puzzles.find((it) => !resultOf(it.key)) ?? puzzles[0];
}
