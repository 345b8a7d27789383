/** What reaches the lab from outside its own panels: a link, its own note from before a reload, and a module. */
import { effect } from "@preact/signals";
import { msg, t } from "../../i18n/index.ts";
import type { OwnModule } from "../../pilots/module.ts";
import { keepLab, keptLab, type LabRequest } from "../../platform/links.ts";
import type { StoredWave } from "../../save/save.ts";
import { MessageError, type Wave } from "../../sim/internal.ts";
import { checkWave, type Pack } from "../../sim/tooling.ts";
import type { LabContext } from "../context.ts";
import { contentWith, draftOf, draftOfWave, firstWaveOf } from "../editor/draft.ts";
import { withCause } from "../format.ts";
import { LESSONS } from "../lessons/lessons.ts";
import { type Conditions, conditionsIn, flightIn } from "../sandbox/scene.ts";
import { importModule, watchModule } from "./module.ts";
import { readCode } from "./pack-io.ts";

interface Note {
  pack: Pack;
  wave: Wave;
  conditions: Conditions;
  kept?: StoredWave;
  arrived?: boolean;
  lesson: number;
}

export async function openLink(
  lab: LabContext,
  code: string,
  conditions: LabRequest["conditions"],
): Promise<void> {
  lab.load(draftOf(await readCode(code), lab.editor.base), {
    arrived: true,
    conditions: { ...conditionsIn(conditions), ...(await flightIn(conditions)) },
  });
}

/** Keeps the note up to date until the returned function is called. A pattern is not noted. */
export const keepNote = ({ editor, sandbox, origin }: LabContext): (() => void) =>
  effect(() => {
    const { pack, wave, pattern } = editor.draft;
    const { pilot, guns, threat, adaptive, seed, flight, lasting } = sandbox.scene;
    const { arrived, lesson } = origin.value;
    const conditions = { pilot, guns, threat, adaptive, seed, flight, lasting };
    const note: Note = {
      pack,
      wave,
      conditions,
      kept: editor.kept,
      arrived,
      lesson: lesson ? LESSONS.indexOf(lesson) : -1,
    };
    keepLab(pattern ? undefined : JSON.stringify(note));
  });

/** Throws if this release, or the module as it now is, cannot fly what was noted. */
export function openNote(lab: LabContext, text = keptLab()): void {
  if (!text) return;
  const { pack: data, wave: noted, lesson, ...origin }: Note = JSON.parse(text);
  const { pack } = draftOf(data, lab.editor.base);
  const own = pack.waves?.find(({ name }) => name === noted.name);
  lab.load({ pack, wave: own ?? noted }, { ...origin, lesson: LESSONS[lesson] });
}

/** Shows what has become of the module's wave that is on the field, unless the player has made it their own. */
function useModule(lab: LabContext, module: OwnModule, isFirst: boolean): void {
  const { editor } = lab;
  const { name } = editor.draft.wave;
  const isModules = isFirst || (!editor.kept && editor.module.waves.includes(editor.draft.wave));
  const hasContent = module.kinds.length + module.waves.length + module.stages.length > 0;
  if (!isModules || !hasContent) {
    editor.useModule(module);
    return;
  }
  const wave = module.waves.find((each) => !isFirst && each.name === name) ?? firstWaveOf(module);
  // A wave in code has wider limits than the lab's.
  checkWave(wave, contentWith(module));
  editor.useModule(module, draftOfWave(wave));
}

/** Loads a module, or says why it cannot. */
export async function loadModule(lab: LabContext, url: string | undefined): Promise<void> {
  try {
    if (!url)
      throw new MessageError(
        msg("None is being served. Start the game with: {command}", {
          command: "softkey-squadron serve --with FILE",
        }),
      );
    useModule(lab, await importModule(url), !lab.moduleUrl);
    if (lab.moduleUrl) lab.say(t("Your module is reloaded."));
    lab.moduleUrl = url;
  } catch (error) {
    lab.say(withCause(t("Your module cannot be used."), error));
  }
}

/** Follows the module of `serve --with`. Resolves once it has first been loaded, or has failed to. */
export const followModule = (lab: LabContext): Promise<void> =>
  new Promise((resolve) => watchModule((url) => loadModule(lab, url).then(resolve)));
