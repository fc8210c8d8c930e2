import { Pencil, Plus, Hand } from "lucide-preact";
import { useAnswer } from "../../api/use-answer";
import { emptyGame, flatten, toMove, toQuery } from "../../model/game";
import { children, gameAt, lineFrom, lineThrough, moveAt, treeOf } from "../../model/tree";
import { withRule, type Place } from "../../model/tree";
import { useAddress } from "../../shell/address";
import { OpenButton } from "../../shell/open-dialog";
import { Board, type Mark } from "../../ui/board";
import { RuleSelect } from "../../ui/board-fields";
import { Button, IconButton } from "../../ui/controls";
import { ExportButton } from "../../ui/export";
import { History } from "../../ui/history";
import { Card, Failure, Headline, Layout } from "../../ui/panel";
import { Stepper } from "../../ui/stepper";
import { outcomeText, t, toMoveText } from "../../words";
import { PlayOnButton } from "../play/button";
import { ReviewButton } from "../review/button";
import { useEditor } from "./editor";
import { useEngine } from "./engine";
import { useExplorer } from "./explorer";
import { SetUp } from "./set-up";
import { useSolver } from "./solver";
import { analyseTree, analysis, playMoves } from "./state";
import { Variations } from "./variations";

/** How much of a variation is shown on pointing at its first move. */
const PREVIEWED_MOVES = 12;

/** One mark a point, and a later kind comes before an earlier: what is proven, before an estimate. */
const PRECEDENCE: Mark["kind"][] = [
  "variation",
  "unknown",
  "label",
  "estimate",
  "best",
  "excluded",
  "delay",
  "defence",
  "loss",
  "win",
];

export function AnalyseView() {
  const { draft } = analysis.value;
  return draft ? <SetUp draft={draft} /> : <Analysis />;
}

function Analysis() {
  const { tree, node } = analysis.value;
  const game = gameAt(tree, node);
  const line = lineThrough({ tree, node });
  useAddress("analyse", toQuery(game), analysis.entry.id);

  const position = useAnswer("position", { game });
  const outcome = position.value?.outcome;
  const open = Boolean(position.value) && !outcome;
  const solver = useSolver(game, open);
  const engine = useEngine({ tree, node }, position.value, solver);
  const editor = useEditor({ tree, node });
  const explorer = useExplorer(game, open);
  const found = editor.put ? [] : [...explorer.marks, ...solver.marks, ...engine.marks];
  const ranked = [...recordMarks({ tree, node }), ...found].sort(
    (one, another) => PRECEDENCE.indexOf(one.kind) - PRECEDENCE.indexOf(another.kind),
  );
  const marks = [...new Map(ranked.map((mark) => [mark.point, mark])).values()];
  const ended = Boolean(outcome ?? position.error);

  return (
    <Layout
      board={
        <Board
          game={game}
          facts={position.value}
          marks={marks}
          line={engine.preview?.line ?? (editor.put ? undefined : solver.line)}
          tentative={engine.preview?.tentative}
          onPlay={editor.put ?? (ended ? undefined : (point) => playMoves([point]))}
          brush={editor.put && "label"}
          onMenu={engine.exclude}
        />
      }
      bar={
        <>
          <History of={analysis} />
          <Stepper
            at={game.moves.length}
            length={line.length - 1}
            onGo={(ply) => analysis.adjust({ node: line[ply] ?? 0 })}
          />
          <IconButton
            icon={Hand}
            label={t("analyse-pass")}
            disabled={ended}
            onClick={() => playMoves(["pass"])}
          />
        </>
      }
    >
      <Card>
        <div class="row">
          <Headline
            colour={outcome ? outcome.winner : toMove(game)}
            text={outcome ? outcomeText(outcome) : toMoveText(toMove(game))}
            note={[`${game.size}×${game.size}`, analysis.entry.name].filter(Boolean).join(" · ")}
          />
          <RuleSelect
            rule={game.rule}
            onChange={(rule) => analysis.edit({ tree: withRule(tree, rule) })}
          />
        </div>
        <Failure of={[position]} />
        <div class="tools">
          <OpenButton view="analyse" look="tool" />
          <Button
            look="tool"
            icon={Plus}
            onClick={() => void analyseTree(treeOf(emptyGame(game.rule, game.size)))}
          >
            {t("analyse-new")}
          </Button>
          <Button look="tool" icon={Pencil} onClick={() => analysis.edit({ draft: flatten(game) })}>
            {t("analyse-set-up")}
          </Button>
          <PlayOnButton game={game} disabled={ended} />
          <ReviewButton look="tool" tree={tree} node={node} title={analysis.entry.name} />
          <ExportButton look="tool" tree={tree} node={node} />
        </div>
      </Card>
      {solver.card}
      {engine.card}
      {explorer.card}
      <Variations tree={tree} node={node} />
      {editor.card}
    </Layout>
  );
}

/** The moves that branch from here, and the record's labels. */
function recordMarks({ tree, node }: Place): Mark[] {
  const next = children(tree, node);
  const branches = next.length > 1 ? next.filter((child) => moveAt(tree, child) !== "pass") : [];
  return [
    ...branches.map((child): Mark => ({
      point: moveAt(tree, child),
      kind: "variation",
      label: t("analyse-mark-variation"),
      line: [child, ...lineFrom(tree, child, PREVIEWED_MOVES - 1)].map((id) => moveAt(tree, id)),
      tentative: true,
    })),
    ...(tree.nodes[node]?.labels ?? []).map(([point, label]): Mark => ({
      point,
      kind: "label",
      label,
      text: label,
    })),
  ];
}
