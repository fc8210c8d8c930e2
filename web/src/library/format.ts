// What the library stores and exports. A change here needs a new version, and a sample of it.

import * as v from "valibot";
import { deltaSchema } from "../model/delta";
import { gameSchema, MODES, moveSchema } from "../model/game";
import { treeSchema } from "../model/tree";

export const VERSION = 3;
/** Version 3 only adds optional keys to 2. Version 1 was in `localStorage`. */
export const READABLE = [2, VERSION];
export const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8", "max", "kill", "perfect"] as const;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const moves = v.array(moveSchema);
const seat = v.picklist(["first", "second"]);
/**
 * Each is a move, or an answer to an opening rule such as `take:white`. `left` is the milliseconds
 * on its player's clock after it.
 */
export const actsSchema = v.array(v.object({ action: v.string(), seat, left: v.optional(count) }));

const findings = v.object({
  moves: v.array(
    v.object({
      mark: v.nullable(v.picklist(["losing-move", "missed-win", "mistake", "inaccuracy"])),
      settled: v.boolean(),
      lost: v.optional(v.boolean(), false),
      better: moves,
      delays: moves,
      missed: moves,
      punishment: moves,
      missed_roles: v.optional(v.array(v.string())),
      punishment_roles: v.optional(v.array(v.string())),
      missed_finish: v.nullish(v.string()),
      punishment_finish: v.nullish(v.string()),
    }),
  ),
  point_of_no_return: v.nullable(v.number()),
  chances: v.array(v.number()),
  left_book: v.nullish(v.number()),
  puzzles: v.nullish(v.string()),
});

/** The state of each kind of entry, under the name of its view. */
export const STATES = {
  play: v.object({
    start: gameSchema,
    opening: v.nullable(v.picklist(["swap2", "soosyrv-8", "taraguchi-10"])),
    done: actsSchema,
    /** The ways that the game went before the user took moves back and played otherwise. */
    lines: v.array(v.object({ done: actsSchema, seat })),
    /** The user's. Without an opening rule the first seat is Black. */
    seat,
    level: v.picklist(LEVELS),
    seconds: v.number(),
    seed: v.number(),
    resigned: v.boolean(),
    /** None for the user against the computer. */
    players: v.optional(v.picklist(["people", "engines"])),
    /** Between engines, that of the first seat. `level` is then the second's. */
    firstLevel: v.optional(v.picklist(LEVELS)),
    /** In seconds, for each side. */
    clock: v.optional(v.object({ main: count, increment: count })),
    /** The milliseconds that the clock has run since the last of `done`. */
    thinking: v.optional(count),
    outOfTime: v.optional(seat),
  }),
  analyse: v.pipe(
    v.object({
      tree: treeSchema,
      node: count,
      /** The position being set up, while that goes on. It keeps stones beyond its edge. */
      draft: v.nullable(gameSchema),
      /** The entry that this is the analysis of. */
      source: v.optional(v.string()),
    }),
    v.check(({ tree, node }) => node < tree.nodes.length),
  ),
  review: v.object({
    /** Its main line is reviewed. */
    tree: treeSchema,
    ply: count,
    /** Whether `ply` was chosen, so that it stays when the findings come. */
    placed: v.optional(v.boolean()),
    findings: v.nullable(findings),
    /** The time that `findings` took, or may take. */
    seconds: v.number(),
    /** The kind of win that `findings` counts. None is threats, with the advice checked by quiet moves. */
    mode: v.nullable(v.picklist(MODES)),
  }),
  proof: v.object({
    /** The position that is won, as a set-up. */
    start: gameSchema,
    mode: v.picklist(MODES),
    /** Whether the win that is sought is not that of the side to move. */
    waits: v.optional(v.boolean()),
    /** None until the solver has written it. */
    text: v.nullable(v.string()),
    /** The defender's moves. */
    replies: moves,
    origin: v.picklist(["example", "solver", "file"]),
  }),
  knights: v.object({
    start: v.string(),
    goal: v.string(),
    jumps: v.array(v.string()),
    /** Neither an example nor a shuffle. */
    own: v.boolean(),
  }),
};

export type Findings = v.InferOutput<typeof findings>;
export type Kind = keyof typeof STATES;
export type State<K extends Kind> = v.InferOutput<(typeof STATES)[K]>;

export const headSchema = v.object({
  version: v.pipe(
    v.picklist(READABLE),
    v.transform(() => VERSION),
  ),
  id: v.string(),
  kind: v.picklist(Object.keys(STATES) as Kind[]),
  /** Empty until a file or the user gives one. */
  name: v.string(),
  /** The time of the last edit, within what a date can hold. */
  changed: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** The page that made the last edit, and how many it had made by then. */
  stamp: v.tuple([v.string(), v.number()]),
});

/** A damaged history does not take the work with it. */
const steps = v.fallback(v.array(deltaSchema), []);

/** `past` is what each undo does and `future` what each redo does, the next one last. */
const entrySchema = v.object({
  ...headSchema.entries,
  state: v.unknown(),
  past: steps,
  future: steps,
});

export type Stamp = v.InferOutput<typeof headSchema>["stamp"];
export type Entry<K extends Kind = Kind> = v.InferOutput<typeof entrySchema> & {
  kind: K;
  state: State<K>;
};

/** Nothing for a value that is damaged, or of a later version. */
export function asEntry(value: unknown): Entry | undefined {
  const entry = v.safeParse(entrySchema, value);
  if (!entry.success) return undefined;
  const state = v.safeParse(STATES[entry.output.kind], entry.output.state);
  return state.success ? { ...entry.output, state: state.output } : undefined;
}

export function isOf<K extends Kind>(kind: K, entry: Entry | undefined): entry is Entry<K> {
  return entry?.kind === kind;
}

/** `crypto.randomUUID` is missing where the page is not on localhost, as on a phone. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (it) => it.toString(36)).join("");
}

const PAGE = newId();
let edits = 0;

export function newStamp(): Stamp {
  return [PAGE, ++edits];
}

export function newEntry<K extends Kind>(kind: K, state: State<K>, name = ""): Entry<K> {
  const head = { id: newId(), kind, name, changed: Date.now(), stamp: newStamp() };
  return { version: VERSION, ...head, state, past: [], future: [] };
}
