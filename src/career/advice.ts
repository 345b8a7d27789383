/** What ended a run, and one thing to try. Each sentence is given only when it is true of that run. */
import { percent } from "../i18n/format.ts";
import { plural, t } from "../i18n/index.ts";
import { contentOf, type EnemyKind, outcomeOf, playStyleOf, type World } from "../sim/internal.ts";

/** A plane that rests for more of the fight than this is a sitting target. */
const MOSTLY_STILL = 0.75;

/** Undefined unless the plane was shot down, and for a run that was rebuilt from its checkpoint since. */
export function culpritIn(world: World): EnemyKind | undefined {
  const name = world.player.struckBy?.kind;
  if (name === undefined || outcomeOf(world) !== "shotDown") return undefined;
  const { kinds, bredKind } = contentOf(world);
  return kinds.get(name) ?? bredKind(name);
}

/** Undefined for a run that was won or left. */
export function adviceOn(world: World): string | undefined {
  const outcome = outcomeOf(world);
  if (outcome === "escaped") return t("A boss leaves in the end. Stay under it, so that more shots land.");
  if (outcome !== "shotDown") return undefined;
  const { bombs, specs, modules } = world.player;
  if (bombs > 1 && bombs >= specs.bombs)
    return t(
      plural(
        bombs,
        "You had # bomb left. One saves you even just after a hit.",
        "You had # bombs left. One saves you even just after a hit.",
      ),
    );
  const { still } = playStyleOf(world);
  // Some equipment and twists reward holding still.
  const isBare = modules.length === 0 && !world.twist && !world.race;
  if (still > MOSTLY_STILL && isBare)
    return t("You held still for {share} of the fight. Move, and aimed fire misses.", {
      share: percent(still),
    });
  return t(culpritIn(world)?.beat || "Only the dot at your centre can be hit. Small moves are enough.");
}
