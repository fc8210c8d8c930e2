// What became of each puzzle in any tab.

import * as v from "valibot";
import { stored } from "../../storage";

/** `tried` is not solved yet, and has had a hint or a wrong move: it can only become `helped`. */
export const resultsSchema = v.record(v.string(), v.picklist(["solved", "helped", "tried"]));

export const results = stored("results", resultsSchema, {});

/** When each puzzle that needed help comes back, in milliseconds since 1970. */
export const returns = stored("returns", v.record(v.string(), v.number()), {});

export function isDue(id: string): boolean {
  return (returns.value[id] ?? Infinity) <= Date.now();
}

/** None for a puzzle that is not solved. */
export function resultOf(id: string): "solved" | "helped" | undefined {
  const result = results.value[id];
  return result === "tried" ? undefined : result;
}

/** Takes results from elsewhere for the puzzles that are not solved here. */
export function addResults(others: v.InferOutput<typeof resultsSchema>): void {
  const news = Object.entries(others).filter(([id]) => !resultOf(id));
  results.value = { ...results.peek(), ...Object.fromEntries(news) };
}
