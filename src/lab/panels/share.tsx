import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { copy, type Shared, shareLink } from "../../platform/share.ts";
import { MAX_NAME_LENGTH } from "../../sim/tooling.ts";
import { useApp } from "../../ui/context.ts";
import { OpenFileItem, SaveFileItem } from "../../ui/kit/files.tsx";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { testFile } from "../share/test-file.ts";
import { fileStemOf, waveFile, waveLink } from "../share/wave-io.ts";
import type { PanelProps } from "./props.ts";

export function SharePanel({ lab }: PanelProps): VNode {
  const { state, store } = useApp();
  const { sandbox, editor, attempt } = lab;
  const { wave } = sandbox.scene;
  const isUnsaved = store.unsaved.waves.some(({ name }) => name === wave.name);
  const whereKept = isUnsaved ? "Cannot save: share it, or lose it" : "Kept under Waves. Rename";
  // Safari allows sharing only directly in a tap handler, so prepare the link in advance.
  const [link, setLink] = useState<string>();
  useEffect(() => void waveLink(wave, location.href).then(setLink), [wave]);

  function report(shared: Shared, text: string, notice: string): void {
    if (shared === "copied") state.change({ notice });
    if (shared === "failed") lab.open(() => <ManualCopyPage text={text} />);
  }

  async function share(url: string): Promise<void> {
    report(
      await shareLink(url, `Can you fly "${wave.name}" in Softkey Squadron?`),
      url,
      "The link is copied.",
    );
  }

  async function copyTest(): Promise<void> {
    const text = testFile(sandbox.scene, sandbox.buffer.inputs);
    report(await copy(text), text, `The test is copied. Save it as tests/${fileStemOf(wave)}.test.ts.`);
  }

  return (
    <>
      <div class="with-extra">
        <Item
          label={wave.name}
          detail={editor.saved ? whereKept : "Name it and keep it"}
          onSelect={() => lab.open(() => <NamePage lab={lab} />)}
        />
        <Tiles columns={1}>
          <Item
            label={editor.saved ? "Discard" : "Keep"}
            onSelect={() => attempt(editor.saved ? editor.discard : () => editor.save())}
          />
        </Tiles>
      </div>
      <Tiles columns={2}>
        <Item
          label="Share a link"
          icon={<Glyph name="envelope" />}
          disabled={!link}
          onSelect={() => share(link as string)}
        />
        <Item label="Copy as test" icon={<Glyph name="tick" />} onSelect={copyTest} />
        <SaveFileItem label="Save a file" makeFile={() => waveFile(wave)} />
        <OpenFileItem label="Open a file" glyph="book" onFile={lab.loadFile} />
      </Tiles>
    </>
  );
}

function NamePage({ lab }: PanelProps): VNode {
  const [name, setName] = useState(lab.sandbox.scene.wave.name);
  const trimmed = name.replace(/\s+/g, " ").trim();

  function save(event?: Event): void {
    event?.preventDefault();
    if (!trimmed) return;
    lab.attempt(() => lab.editor.save(trimmed));
    lab.close();
  }

  return (
    <>
      <textarea
        aria-label="Name"
        data-first
        maxLength={MAX_NAME_LENGTH}
        spellcheck={false}
        enterkeyhint="done"
        value={name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && save(event)}
      />
      <Item label="Keep" disabled={!trimmed} onSelect={save} />
    </>
  );
}

/** The fallback for a browser with no share sheet and no clipboard. */
const ManualCopyPage = ({ text }: { text: string }): VNode => (
  <>
    <p class="lab-note">This browser will not copy it for you. Select it, and copy it yourself.</p>
    <textarea
      aria-label="Text to copy"
      data-first
      readOnly
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  </>
);
