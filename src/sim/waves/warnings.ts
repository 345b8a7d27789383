/** What a wave asks for and does not get. None of it is an error, since such waves have always opened. */
import { unreachableIn } from "../ai/tree/unreachable.ts";
import { allNodesOf } from "../ai/tunables.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { ENEMY_CAP } from "../enemies/spawn.ts";
import type { GameEvent } from "../events.ts";
import { type Content, contentKind } from "../game-content.ts";
import { inEnglish, msg, type Phrase } from "../message.ts";
import { canChase, fliesPaths } from "./abilities.ts";
import type { Squadron, Wave } from "./wave.ts";

/** A warning as the kit and the command give it: in English, with no full stop. */
export const warningLine = (warning: Phrase): string => inEnglish(warning).replace(/\.$/, "");

function reasonsFor(squadron: Squadron, kind: EnemyKind): Partial<Record<keyof Squadron, string | false>> {
  const { formation = "line", path = "spline", chaserShare } = squadron;
  const inFile = formation === "column" || formation === "pincer";
  // Translators: in these warnings, every value is a name in code.
  const pathless = !fliesPaths(kind) && msg("{field} does nothing, since {enemy} does not fly a pattern.");
  const unflagged = !canChase(kind) && msg("{field} does nothing, since {enemy} cannot chase.");
  return {
    path: pathless,
    via: pathless || (path !== "spline" && msg("{field} does nothing, since the path is {path}.")),
    chasers:
      unflagged ||
      // Translators: chaserShare is code.
      (chaserShare !== undefined && msg("{field} does nothing, since chaserShare takes its place.")),
    chaserShare: unflagged,
    behind: kind.layer !== "air" && msg("{field} does nothing, since {enemy} is not an aircraft."),
    spacing:
      inFile &&
      squadron.hold === undefined &&
      msg("{field} does nothing, since a {formation} is spaced by its interval."),
    interval: !inFile && msg("{field} does nothing, since a {formation} arrives all at once."),
  };
}

/** A warning for each step of these kinds' trees that cannot be reached. */
export const idleStepsIn = (kinds: EnemyKind[]): Phrase[] =>
  [...new Set(kinds)].flatMap((kind) => unreachableIn(kind.name, allNodesOf(kind)));

/** A warning for each field that has no effect. */
export const idleFieldsIn = ({ squadrons }: Wave, content: Content): Phrase[] =>
  squadrons.flatMap((squadron, index) => {
    const { enemy, path = "spline", formation = "line" } = squadron;
    return Object.entries(reasonsFor(squadron, contentKind(content, enemy))).flatMap(([field, reason]) =>
      reason && squadron[field as keyof Squadron]
        ? msg(reason, { field: `squadrons[${index}].${field}`, enemy, path, formation })
        : [],
    );
  });

const CROWDED = msg("{lost} × {enemy} did not spawn: at most {most} enemies fit on the field.");
const UNSEEN = msg("{lost} × {enemy} never came on screen: it does not fly in from where it starts.");

/** A warning for each kind of which some never appeared in a flight with these events. */
export function lossesIn(events: readonly GameEvent[]): Phrase[] {
  const losses = new Map<string, { reason: string; enemy: string; lost: number }>();
  function note(reason: string, enemy: string): void {
    const key = reason + enemy;
    losses.set(key, { reason, enemy, lost: (losses.get(key)?.lost ?? 0) + 1 });
  }
  for (const event of events) {
    if (event.type === "crowded") note(CROWDED, event.kind);
    if (event.type === "escape" && !event.seen) note(UNSEEN, event.kind);
  }
  return [...losses.values()].map(({ reason, ...values }) => msg(reason, { ...values, most: ENEMY_CAP }));
}
