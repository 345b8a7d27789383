import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { plural, t } from "../../i18n/index.ts";
import { copy, type Shared, shareLink } from "../../platform/share.ts";
import type { Pack } from "../../sim/tooling.ts";
import { useApp } from "../../ui/context.ts";
import { SaveFileItem } from "../../ui/kit/files.tsx";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { OpenItem } from "../../ui/screens/sharing.tsx";
import type { PanelProps } from "../context.ts";
import type { PackEditor } from "../editor/pack-editor.ts";
import { causeOf } from "../format.ts";
import { showsWave } from "../sandbox/scene.ts";
import { fileStemOf, packFile, packLink } from "../share/pack-io.ts";
import { selfContained } from "../share/self-contained.ts";
import { testFile } from "../share/test-file.ts";
import { QR_CAPACITY, QrCode } from "../widgets/qr-code.tsx";
import { DiscardPage, NameRow } from "./keep.tsx";

/** The pack as it can be sent, or why it cannot be. */
function sendable(pack: Pack, { module, base }: PackEditor): { pack?: Pack; trouble?: string } {
  try {
    return { pack: selfContained(pack, module.kinds, base) };
  } catch (error) {
    return { trouble: causeOf(error) };
  }
}

export function SharePanel({ lab }: PanelProps): VNode {
  const { state } = useApp();
  const { sandbox, editor } = lab;
  const { pack, wave } = editor.draft;
  const { threat } = sandbox.scene;
  const shared = useMemo(() => sendable(pack, editor), [pack, editor.base]);
  const tested = useMemo(
    () => sendable({ ...pack, waves: [wave], stages: [], family: undefined }, editor),
    [pack, wave, editor.base],
  );
  const trouble = shared.trouble ?? tested.trouble;
  // Safari allows sharing only directly in a tap handler, so prepare the link in advance.
  const [link, setLink] = useState<string>();
  useEffect(() => {
    setLink(undefined);
    if (shared.pack) void packLink(shared.pack, threat, location.href).then(setLink);
  }, [shared, threat]);

  function showCode(url: string): void {
    if (url.length <= QR_CAPACITY) lab.open(() => <QrCode text={url} onClose={lab.close} />);
    else
      state.change({
        notice: t(
          plural(
            url.length,
            "Its link has # character, and a QR code holds {most}. Share the link or a file.",
            "Its link has # characters, and a QR code holds {most}. Share the link or a file.",
            { most: QR_CAPACITY },
          ),
        ),
      });
  }

  function report(shared: Shared, text: string, notice: string): void {
    if (shared === "copied") state.change({ notice });
    if (shared === "failed") lab.open(() => <ManualCopyPage text={text} />);
  }

  async function share(url: string): Promise<void> {
    report(
      await shareLink(url, t('Can you fly "{pack}" in Softkey Squadron?', { pack: pack.name })),
      url,
      t("The link is copied."),
    );
  }

  async function copyTest(): Promise<void> {
    const text = testFile(sandbox.scene, sandbox.buffer.inputs, tested.pack);
    report(
      await copy(text),
      text,
      t("The test is copied. Save it as {file}.", { file: `tests/${fileStemOf(wave)}.test.ts` }),
    );
  }

  return (
    <>
      <NameRow lab={lab} />
      {trouble && <p class="lab-note">{trouble}</p>}
      <Tiles columns={3}>
        <Item
          label={t("Share a link")}
          icon={<Glyph name="envelope" />}
          disabled={!link && (trouble || t("The link is still being made."))}
          onSelect={() => share(link as string)}
        />
        <Item
          label={t("QR code")}
          icon={<Glyph name="phone" />}
          disabled={!link && (trouble || t("The link is still being made."))}
          onSelect={() => showCode(link as string)}
        />
        <Item
          label={t("Copy as test")}
          icon={<Glyph name="tick" />}
          disabled={
            tested.pack
              ? !showsWave(sandbox.scene) && t("Only a wave can be copied as a test.")
              : tested.trouble
          }
          onSelect={copyTest}
        />
        <SaveFileItem
          label={t("Save a file")}
          disabled={!shared.pack && shared.trouble}
          makeFile={() => packFile(shared.pack as Pack, threat)}
        />
        <OpenItem />
        <Item
          label={t("Discard")}
          icon={<Glyph name="salvage" />}
          disabled={!editor.kept && t("It is not kept, so there is nothing to discard.")}
          onSelect={() => lab.open(() => <DiscardPage lab={lab} />)}
        />
      </Tiles>
    </>
  );
}

/** The fallback for a browser with no share sheet and no clipboard. */
const ManualCopyPage = ({ text }: { text: string }): VNode => (
  <>
    <p class="lab-note">{t("This browser will not copy it for you. Select it, and copy it yourself.")}</p>
    <textarea
      aria-label={t("Text to copy")}
      data-first
      readOnly
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  </>
);
