/** Opens a wave or a pack that was stored, by this release or an earlier one: it is migrated, then checked. */
import { BUILT_IN } from "../built-in.ts";
import { isObject } from "../validation.ts";
import { checkWave } from "../waves/schema.ts";
import type { Wave } from "../waves/wave.ts";
import { type Bundle, buildEnemies, buildPack, buildWavesAndStages, checkDepth } from "./build.ts";
import { migrateEnemies, waveMigrator } from "./migrate.ts";
import { PACK_VERSION, type Pack } from "./pack.ts";

export interface OpenedPack extends Bundle {
  /** The pack as it would be written today. */
  pack: Pack;
  warnings: string[];
}

/** A wave file has no version, so it may always hold old names. Throws a `WaveError`. */
export function openWave(data: unknown, content = BUILT_IN): { wave: Wave; warnings: string[] } {
  const warnings: string[] = [];
  const migrated = waveMigrator(content)(data, (line) => warnings.push(line));
  return { wave: checkWave(migrated, content), warnings };
}

/** Its waves may also name the kinds of `base`. Throws a `PackError`. */
export function openPack(data: unknown, base = BUILT_IN): OpenedPack {
  if (!isObject(data) || (data.version ?? 1) !== 1)
    return { ...buildPack(data, base), pack: data as Pack, warnings: [] };
  checkDepth(data);
  const { version: _, ...rest } = data;
  const pack = { version: PACK_VERSION, ...rest } as Pack;
  if (pack.enemies) pack.enemies = migrateEnemies(pack.enemies) as Pack["enemies"];
  const { kinds, content } = buildEnemies(pack, base);

  const warnings: string[] = [];
  const migrate = waveMigrator(content);
  if (pack.waves)
    pack.waves = pack.waves.map(
      (wave, index) => migrate(wave, (line) => warnings.push(`waves[${index}].${line}`)) as Wave,
    );
  return { kinds, ...buildWavesAndStages(pack, content), pack, warnings };
}
