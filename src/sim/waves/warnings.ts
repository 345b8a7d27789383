/** What a wave asks for and does not get. None of it is an error, since such waves have always opened. */
import { unreachableIn } from "../ai/tree/unreachable.ts";
import { allNodesOf } from "../ai/tunables.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { ENEMY_CAP } from "../enemies/spawn.ts";
import type { GameEvent } from "../events.ts";
import { type Content, contentKind } from "../game-content.ts";
import { canChase, fliesPaths } from "./abilities.ts";
import type { Squadron, Wave } from "./wave.ts";

function reasonsFor(squadron: Squadron, kind: EnemyKind): Partial<Record<keyof Squadron, string | false>> {
  const { formation = "line", path = "spline", chaserShare } = squadron;
  const inFile = formation === "column" || formation === "pincer";
  const pathless = !fliesPaths(kind) && `${kind.name} does not fly a pattern`;
  const unflagged = !canChase(kind) && `${kind.name} cannot chase`;
  return {
    path: pathless,
    via: pathless || (path !== "spline" && `the path is ${path}`),
    chasers: unflagged || (chaserShare !== undefined && "chaserShare takes its place"),
    chaserShare: unflagged,
    behind: kind.layer !== "air" && `${kind.name} is not an aircraft`,
    spacing: inFile && squadron.hold === undefined && `a ${formation} is spaced by its interval`,
    interval: !inFile && `a ${formation} arrives all at once`,
  };
}

/** A line for each step of these kinds' trees that cannot be reached. */
export const idleStepsIn = (kinds: EnemyKind[]): string[] =>
  [...new Set(kinds)].flatMap((kind) =>
    unreachableIn(allNodesOf(kind)).map((line) => `${kind.name}.${line}`),
  );

/** A line for each field that has no effect. */
export const idleFieldsIn = ({ squadrons }: Wave, content: Content): string[] =>
  squadrons.flatMap((squadron, index) =>
    Object.entries(reasonsFor(squadron, contentKind(content, squadron.enemy)))
      .filter(([field, reason]) => reason && squadron[field as keyof Squadron])
      .map(([field, reason]) => `squadrons[${index}].${field} does nothing, since ${reason}`),
  );

/** A line for each kind of which some never appeared in a flight with these events. */
export function lossesIn(events: readonly GameEvent[]): string[] {
  const counts = new Map<string, number>();
  const note = (line: string): unknown => counts.set(line, (counts.get(line) ?? 0) + 1);
  for (const event of events) {
    if (event.type === "crowded")
      note(`${event.kind} did not spawn: at most ${ENEMY_CAP} enemies fit on the field`);
    if (event.type === "escape" && !event.seen) {
      note(`${event.kind} never came on screen: it does not fly in from where it starts`);
    }
  }
  return [...counts].map(([line, count]) => `${count} × ${line}`);
}
