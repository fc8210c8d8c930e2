// The frame of a view, and the pieces of the panel beside its board.

import { RotateCw, Square } from "lucide-preact";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { LostServer } from "../api/client";
import { mover, type Colour, type Game } from "../model/game";
import { moveName, t } from "../words";
import { Button } from "./controls";
import { useRevealAnswers } from "./reveal";
import { useZoom } from "./zoom";

export function Layout(props: {
  board: ComponentChildren;
  /** The row of controls under the board. */
  bar?: ComponentChildren;
  children: ComponentChildren;
}) {
  const zoom = useZoom(props.board);
  const panel = useRevealAnswers();
  return (
    <div class="layout">
      <div class="table">
        {zoom.pane}
        <div class="bar">
          {props.bar}
          {zoom.button}
        </div>
      </div>
      <div ref={panel} class="panel">
        {props.children}
      </div>
    </div>
  );
}

export function Card(props: {
  title?: string;
  /** What the title's row holds on its right. */
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <section class={`card stack ${props.class ?? ""}`}>
      {props.title && (
        <div class="row spread">
          <h2>{props.title}</h2>
          {props.aside}
        </div>
      )}
      {props.children}
    </section>
  );
}

/** The large line that says how things stand. Screen readers announce its changes. */
export function Headline(props: { colour?: Colour | null; text: string; note?: string }) {
  return (
    <div class="headline" role="status">
      {props.colour && <Chip colour={props.colour} />}
      <div>
        <strong>{props.text}</strong>
        {props.note && <p class="note">{props.note}</p>}
      </div>
    </div>
  );
}

export function Chip({ colour }: { colour: Colour }) {
  return <span class={`chip ${colour}`} aria-hidden />;
}

/** A finding in a tinted box. Green is kept for what is proven. */
export function Finding(props: {
  tone: "proven" | "bad" | "warning" | "plain";
  icon?: LucideIcon;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <div class={`finding ${props.tone}`}>
      <strong>
        {props.icon && <props.icon aria-hidden />}
        {props.title}
      </strong>
      {props.children}
    </div>
  );
}

/** The moves that would follow `game`, each in its player's colour. */
export function Moves({ game, line, roles }: { game: Game; line: string[]; roles?: string[] }) {
  return (
    <p class="moves">
      {line.map((move, index) => (
        <span key={index} class={mover(game, game.moves.length + index)}>
          {moveName(move)}
          {roles?.[index] && <small> {roles[index]}</small>}
        </span>
      ))}
    </p>
  );
}

export function Working(props: { text: string; share?: number; onStop: () => void }) {
  return (
    <div class="working">
      <div>
        <span class="note">{props.text}</span>
        <div class={props.share === undefined ? "meter endless" : "meter"}>
          <i style={{ width: `${100 * (props.share ?? 0.3)}%` }} />
        </div>
      </div>
      <Button icon={Square} onClick={props.onStop}>
        {t("ui-stop")}
      </Button>
    </div>
  );
}

/** Why the first of some requests failed, if one did. A lost server has the page's banner. */
export function Failure({ of }: { of: { error?: Error; retry: () => void }[] }) {
  const failed = of.find(({ error }) => error && !(error instanceof LostServer));
  if (!failed?.error) return null;
  return (
    <div class="finding bad" role="alert">
      <p>{failed.error.message}</p>
      <Button icon={RotateCw} onClick={failed.retry}>
        {t("ui-try-again")}
      </Button>
    </div>
  );
}
