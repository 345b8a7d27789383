import { contentOf, KINDS, ROUNDS, stageNumbered, type World } from "../sim/internal.ts";
import type { TuneName } from "./tunes/index.ts";

/** Whether the last boss has shed its hull. Once it is gone, the tune stays as it was in its last attack. */
function isFinale({ progress, enemies, bossId }: World): boolean {
  const { name, attacks } = KINDS.overlord;
  if (progress.boss !== name) return false;
  const phase = enemies.find(({ id }) => id === bossId)?.phase ?? progress.onlyAttack ?? attacks.length;
  return (attacks[phase - 1]?.form ?? 1) > 1;
}

/** What should be playing in a run. Nothing plays during the boss warning, so that its siren is heard. */
export function tuneFor(world: World): TuneName | null {
  const { scene, status, progress, landscape } = world;
  if (scene) return landscape;
  if (status !== "playing") return status === "won" ? "ending" : "gameOver";
  if (progress.phase === "tally") return "cleared";
  const music = world.race ? "race" : (stageNumbered(contentOf(world), world.stage).music ?? landscape);
  if (progress.phase === "boss") {
    const isNemesis = world.race ? world.stage % ROUNDS === 0 : music === "race";
    if (isNemesis) return "nemesis";
    return isFinale(world) ? "finale" : "boss";
  }
  if (world.enemies.some(({ kind }) => kind === KINDS.rival.name)) return "duel";
  return progress.phase === "warning" ? null : music;
}
