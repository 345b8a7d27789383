/** The page of the wave that is on the field: its timeline. */
import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { isBoss } from "../../sim/internal.ts";
import { MAX_WAVE_SECONDS } from "../../sim/tooling.ts";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import type { PanelProps } from "../context.ts";
import { withoutWave } from "../editor/pack-edits.ts";
import { withChange, withSquadron } from "../editor/wave-edits.ts";
import { type GridPosition, MIDDLE_LANE, Timeline } from "../widgets/timeline.tsx";
import { editWave, FormationPage } from "./formation.tsx";
import { openRating } from "./rating.tsx";
import { Warnings } from "./warnings.tsx";

const GNATS = { enemy: "gnat", count: 5, formation: "vee" } as const;
/** Add puts a formation this long after the last. */
const GAP_SECONDS = 2;

export function WavePage({ lab }: PanelProps): VNode {
  const { sandbox, editor, playback } = lab;
  const { pack, wave } = editor.draft;
  const openFormation = (index: number): void => lab.open(() => <FormationPage lab={lab} index={index} />);
  const other = pack.waves?.find((each) => each !== wave);

  /** The newest of the player's own enemies, if they have one. */
  function add(position: GridPosition): void {
    const own = editor.bundle.kinds.findLast((kind) => !isBoss(kind) && kind.role !== "part");
    const formation = own
      ? { ...GNATS, enemy: own.name, count: own.role === "fodder" ? GNATS.count : 1 }
      : GNATS;
    const index = wave.squadrons.length;
    if (!editWave(lab, withSquadron(wave, { ...position, ...formation }), index)) return;
    if (index === 0) playback.set({ playing: true });
    openFormation(index);
  }

  function remove(): void {
    if (lab.attempt(() => editor.edit({ pack: withoutWave(pack, wave), wave: other }))) lab.close();
  }

  const next = Math.min(MAX_WAVE_SECONDS, Math.max(0, ...wave.squadrons.map(({ at }) => at + GAP_SECONDS)));
  return (
    <>
      <Tiles columns={3}>
        <Item label={t("Add")} first onSelect={() => add({ at: next, lane: MIDDLE_LANE })} />
        <Item
          label={t("Rate it")}
          disabled={wave.squadrons.length === 0 && t("Add a squadron first.")}
          onSelect={() => openRating(lab)}
        />
        <Item
          label={t("Remove wave")}
          disabled={
            other
              ? !pack.waves?.includes(wave) && t("This wave is not one of the pack's.")
              : t("A pack keeps at least one wave.")
          }
          onSelect={remove}
        />
      </Tiles>
      <Warnings lab={lab} />
      <Timeline
        scene={sandbox.scene}
        playback={playback}
        onAdd={add}
        onMove={(index, position) => editWave(lab, withChange(wave, index, position), index)}
        onOpen={openFormation}
      />
    </>
  );
}
