/** The family tree of a nemesis. The relative that is chosen flies on the field. */
import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import type { Relative } from "../../sim/tooling.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import { pedigreeOf } from "../nemesis/pedigree.ts";
import { heredityOf, titleIn } from "../nemesis/traits.ts";
import { openRating } from "./rating.tsx";

export const openFamily = (lab: LabContext): void => lab.open(() => <FamilyPage lab={lab} />);

export const FamilyItem = ({ lab }: PanelProps): VNode => (
  <Item label={t("Family tree")} icon={<Glyph name="helix" />} onSelect={() => openFamily(lab)} />
);

function FamilyPage({ lab }: PanelProps): VNode {
  const { family = [] } = lab.editor.draft.pack;
  return (
    <>
      <div class="tree-outline family">
        {[...pedigreeOf(family)].map(([relative, depth]) => (
          <RelativeRow key={relative.wave} lab={lab} relative={relative} depth={depth} />
        ))}
      </div>
      <div class="tree-keys">
        <Tiles columns={2}>
          <Item label={t("Fly it")} onSelect={lab.fly} />
          <Item label={t("Rate it")} onSelect={() => openRating(lab)} />
        </Tiles>
      </div>
    </>
  );
}

function RelativeRow({ lab, relative, depth }: PanelProps & { relative: Relative; depth: number }): VNode {
  const { editor, sandbox, playback } = lab;
  const { pack } = editor.draft;
  const wave = pack.waves?.find(({ name }) => name === relative.wave);
  const kind = sandbox.scene.content.kinds.get(wave?.squadrons[0]?.enemy ?? "");
  const { inherited, novel } = heredityOf(pack, relative);

  function show(): void {
    if (wave) editor.show(wave);
    playback.set({ playing: true, picked: undefined });
  }

  return (
    <button
      type="button"
      class="row"
      style={{ "--depth": depth }}
      aria-current={wave === editor.draft.wave}
      onClick={show}
    >
      <span class="row-text">
        {kind && <KindSprite kind={kind} fit={28} />}{" "}
        <span translate={false}>{titleIn(pack, relative.wave)}</span>{" "}
        <small>{t("Round {round}", { round: relative.round })}</small>
        {inherited.map(({ parent, traits }, index) => (
          <small key={index} class="heredity">
            {traits ? t("From {parent}: {traits}", { parent, traits }) : t("Bred from {parent}.", { parent })}
          </small>
        ))}
        {novel && (
          <small class="heredity">
            {inherited.length > 0 ? <b>{t("New: {traits}", { traits: novel })}</b> : novel}
          </small>
        )}
      </span>
    </button>
  );
}
