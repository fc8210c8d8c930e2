// The whole library as one file, with the settings, the puzzles solved and the results proven.

import * as v from "valibot";
import { complain } from "../notice";
import { settings, settingsSchema } from "../settings";
import { attempt, isStored } from "../storage";
import { download } from "../ui/download";
import { addProven, proven, provenSchema } from "../views/analyse/proven";
import { addResults, results, resultsSchema } from "../views/puzzles/results";
import { t } from "../words";
import { copyOf } from "./copy";
import { adopt, parseEntry, readText } from "./database";
import { catalogue } from "./entries";
import { asEntry, READABLE, VERSION } from "./format";

export const FORMAT = "suansha-library";

const fileSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  settings: v.optional(v.unknown()),
  puzzles: v.optional(v.unknown()),
  proven: v.optional(v.unknown()),
  entries: v.fallback(v.array(v.unknown()), []),
});

/** An entry that cannot be read goes along as a string. */
async function textOf(id: string): Promise<string> {
  const copy = copyOf(id);
  if (copy?.hasUnstoredEdits) return JSON.stringify(copy.entry.peek());
  const text = await readText(id);
  return JSON.stringify(parseEntry(text) ?? text ?? "");
}

export async function exportLibrary(): Promise<void> {
  try {
    const ids = [...(await catalogue())].flatMap(([id, card]) => (card?.blank ? [] : [id]));
    const head = { format: FORMAT, version: VERSION, settings, puzzles: results, proven };
    // In parts, since a library may be longer than a string can be.
    const parts = [JSON.stringify(head).slice(0, -1), ',"entries":['];
    for (const [index, id] of ids.entries()) parts.push(index ? ",\n" : "\n", await textOf(id));
    const name = `${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, new Blob([...parts, "\n]}\n"], { type: "application/json" }));
  } catch (error) {
    complain(error);
  }
}

/** Adds what the library lacks and replaces nothing. Gives a report in words. */
export async function importLibrary(text: string): Promise<string> {
  const file = attempt(() => v.parse(fileSchema, JSON.parse(text)));
  if (!file) {
    throw new Error(t("library-file-not-whole"));
  }
  if (!READABLE.includes(file.version)) {
    throw new Error(t("library-file-later-version"));
  }
  const items = file.entries.map(
    (it) => asEntry(it) ?? (typeof it === "string" ? it : JSON.stringify(it)),
  );
  const placed = await adopt(items).catch((error: Error) => {
    if (error.name !== "QuotaExceededError") throw error;
    throw new Error(t("library-file-storage-full"));
  });
  if (v.is(resultsSchema, file.puzzles)) addResults(file.puzzles);
  if (v.is(provenSchema, file.proven)) addProven(file.proven);
  if (v.is(settingsSchema, file.settings) && !isStored("settings")) settings.value = file.settings;
  const sound = placed.filter((_, index) => typeof items[index] !== "string");
  const added = sound.filter((it) => it.added).length;
  const [known, damaged] = [sound.length - added, items.length - sound.length];
  return t("library-imported", { added, known, damaged });
}
