import { buildDraft, contentWith, draftOf } from "../../src/lab/editor/draft.ts";
import { createSandbox } from "../../src/lab/sandbox/sandbox.ts";
import { flightIn, sceneOf } from "../../src/lab/sandbox/scene.ts";
import { readCode } from "../../src/lab/share/pack-io.ts";
import { readLink } from "../../src/platform/links.ts";

/** The lab's sandbox with a link open. `base` has the kinds of a served module. */
export async function openLink(link, base) {
  const { code, conditions } = readLink(link);
  const draft = draftOf(await readCode(code), base);
  const content = contentWith(buildDraft(draft, base), base);
  const scene = { ...sceneOf(draft.wave), content, ...(await flightIn(conditions)) };
  return createSandbox(scene, { playerInput: () => ({ dx: 0, dy: 0, fire: false, bomb: false }) });
}

/** What matters of a world once the lab has played a link to its end, to compare with `endOf` a flight's. */
export async function playLink(link, base) {
  const sandbox = await openLink(link, base);
  while (!sandbox.ended) sandbox.advance();
  return endOf(sandbox.buffer.world);
}

export const endOf = ({ tick, status, score, random, continues, player, enemies, bullets }) => ({
  ...{ tick, status, score, random, continues, player },
  places: [...enemies, ...bullets].map(({ x, y }) => [x, y]),
});
