import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { type Content, type EnemyKind, STAGES, type Wave } from "../../sim/internal.ts";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import { kindsIn } from "../editor/wave-edits.ts";
import { isOwn, kindTitle } from "../format.ts";
import { KeptPacks } from "./keep.tsx";
import { RateStageItem } from "./rating.tsx";

/** How many enemy icons fit beside a wave's name. */
const MAX_ICONS = 3;

/** Opens a page of kinds, the player's own first. It closes as one is picked. */
export function pickKind(
  lab: LabContext,
  filter: (kind: EnemyKind) => boolean,
  onPick: (kind: EnemyKind) => void,
  content = lab.sandbox.scene.content,
): void {
  const kinds = [...content.kinds.values()]
    .filter(filter)
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  lab.open(() => (
    <Tiles columns={3}>
      {kinds.map((kind, index) => (
        <Item
          key={kind.name}
          label={kindTitle(kind)}
          verbatim={isOwn(kind)}
          first={index === 0}
          icon={<KindSprite kind={kind} fit={[80, 36]} />}
          onSelect={() => {
            lab.close();
            onPick(kind);
          }}
        />
      ))}
    </Tiles>
  ));
}

interface WaveItemProps {
  wave: Wave;
  content: Content;
  onPick(wave: Wave): void;
}

export function WaveItem({ wave, content, onPick }: WaveItemProps): VNode {
  const kinds = kindsIn(wave)
    .slice(0, MAX_ICONS)
    .flatMap((name) => content.kinds.get(name) ?? []);
  return (
    <Item
      label={wave.name}
      verbatim
      aside={kinds.map((kind) => <KindSprite key={kind.name} kind={kind} fit={28} />)}
      onSelect={() => onPick(wave)}
    />
  );
}

/** Lists of waves under their headings. An empty list is left out. */
export function WaveLists({
  lists,
  ...props
}: Omit<WaveItemProps, "wave"> & { lists: { title: string; waves: Wave[]; extra?: VNode }[] }): VNode {
  return (
    <>
      {lists.map(({ title, waves, extra }) => [
        waves.length > 0 && (
          <div key={title} class="with-extra list-heading">
            <h2>{title}</h2>
            {extra}
          </div>
        ),
        waves.map((wave) => <WaveItem key={wave.name} wave={wave} {...props} />),
      ])}
    </>
  );
}

/** Everything that the lab can put on the field. */
export function WavePicker({ lab }: PanelProps): VNode {
  const { module, draft } = lab.editor;
  const own = lab.isBrowsing ? [] : (draft.pack.waves ?? []);
  return (
    <>
      <KeptPacks lab={lab} />
      <WaveLists
        lists={[
          { title: t("In this pack"), waves: own },
          // Translators: a file of the player's own code, not a plane's equipment.
          { title: t("Your module"), waves: module.waves },
          ...STAGES.map((stage) => ({
            title: t(stage.title),
            waves: stage.waves,
            extra: <RateStageItem lab={lab} stage={stage} />,
          })),
        ]}
        content={lab.sandbox.scene.content}
        onPick={(wave) => lab.attempt(() => lab.lookAt(wave), t("That cannot be opened."))}
      />
    </>
  );
}
