/** Opens a wave or a pack that was stored, by this release or an earlier one: it is migrated, then checked. */
import { BUILT_IN } from "../built-in.ts";
import { msg, type Phrase } from "../message.ts";
import { isObject } from "../validation.ts";
import { checkWave } from "../waves/schema.ts";
import { warningLine } from "../waves/warnings.ts";
import type { Wave } from "../waves/wave.ts";
import { type Bundle, buildEnemies, buildPack, buildWavesAndStages, checkDepth } from "./build.ts";
import { migrateEnemies, waveMigrator } from "./migrate.ts";
import { PACK_VERSION, type Pack } from "./pack.ts";

/** What an older file held that has no place any more: as messages, and as the kit and the command give them. */
interface Omissions {
  leftOut: Phrase[];
  warnings: string[];
}

const omissions = (leftOut: Phrase[]): Omissions => ({ leftOut, warnings: leftOut.map(warningLine) });

const omission = (field: string, enemy: string): Phrase =>
  msg("{field} is left out, since {enemy} no longer has that parameter.", { field, enemy });

export interface OpenedPack extends Omit<Bundle, "warnings">, Omissions {
  /** The pack as it would be written today. */
  pack: Pack;
}

/** A wave file has no version, so it may always hold old names. Throws a `WaveError`. */
export function openWave(data: unknown, content = BUILT_IN): { wave: Wave } & Omissions {
  const leftOut: Phrase[] = [];
  const migrated = waveMigrator(content)(data, (field, enemy) => leftOut.push(omission(field, enemy)));
  return { wave: checkWave(migrated, content), ...omissions(leftOut) };
}

/** Its waves may also name the kinds of `base`. Throws a `PackError`. */
export function openPack(data: unknown, base = BUILT_IN): OpenedPack {
  if (!isObject(data) || (data.version ?? 1) !== 1)
    return { ...buildPack(data, base), pack: data as Pack, ...omissions([]) };
  checkDepth(data);
  const { version: _, ...rest } = data;
  const pack = { version: PACK_VERSION, ...rest } as Pack;
  if (pack.enemies) pack.enemies = migrateEnemies(pack.enemies) as Pack["enemies"];
  const { kinds, content } = buildEnemies(pack, base);

  const leftOut: Phrase[] = [];
  const migrate = waveMigrator(content);
  if (pack.waves)
    pack.waves = pack.waves.map(
      (wave, index) =>
        migrate(wave, (field, enemy) => leftOut.push(omission(`waves[${index}].${field}`, enemy))) as Wave,
    );
  return { kinds, ...buildWavesAndStages(pack, content), pack, ...omissions(leftOut) };
}
