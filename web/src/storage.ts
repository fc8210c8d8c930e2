// State that outlives the page. Each part has a key of its own, which holds `{version, data}`.

import { effect, signal, type Signal } from "@preact/signals";
import * as v from "valibot";

const VERSION = 1;

/** The parts whose latest value the browser refused to keep. */
export const unsaved = signal<string[]>([]);
/** Whether something was found that this version cannot read. */
export const unread = signal(false);

/**
 * A signal that is saved on every change, and follows the changes made in other tabs.
 * `kept` can leave out what is too large to save.
 */
export function stored<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
  kept = (value: NoInfer<T>): NoInfer<T> => value,
): Signal<T> {
  const key = `suansha.${name}`;
  const envelope = v.object({ version: v.literal(VERSION), data: schema });
  const read = (): T => {
    const text = attempt(() => localStorage.getItem(key));
    if (!text) return initial;
    const parsed = attempt(() => v.parse(envelope, JSON.parse(text)));
    if (parsed) return parsed.data;
    // A later version may have written it, so it is set aside rather than overwritten.
    attempt(() => localStorage.setItem(`${key}.unread`, text));
    unread.value = true;
    return initial;
  };

  let known = read();
  const state = signal(known);
  effect(() => {
    if (state.value === known) return;
    known = state.value;
    const saved = attempt(() => {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, data: kept(known) }));
      return true;
    });
    const others = unsaved.peek().filter((other) => other !== name);
    unsaved.value = saved ? others : [...others, name];
  });
  addEventListener("storage", (event) => {
    if (event.key === key) state.value = known = read();
  });
  return state;
}

/** Changes some fields of a signal's object. */
export function patch<T>(state: Signal<T>, changes: Partial<T>): void {
  state.value = { ...state.peek(), ...changes };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
