import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copy, download, type Shared, shareLink } from "../../platform/share.ts";
import { MAX_NAME_LENGTH } from "../../sim/waves/schema.ts";
import { useApp } from "../../ui/context.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { readWaveFile, stemOf, waveFile, waveLink } from "../scene/exchange.ts";
import { testFile } from "../scene/test-file.ts";
import type { PanelProps } from "../workshop.ts";

export function SharePanel({ lab }: PanelProps): VNode {
  const { state } = useApp();
  const { bench, desk, act } = lab;
  const { wave } = bench.scene;
  const picker = useRef<HTMLInputElement>(null);
  // Safari shares only straight from a tap, so the link has to be ready before it.
  const [link, setLink] = useState<string>();
  useEffect(() => void waveLink(wave, location.href).then(setLink), [wave]);

  function report(shared: Shared, text: string, notice: string): void {
    if (shared === "copied") state.change({ notice });
    if (shared === "failed") lab.open(() => <ByHand text={text} />);
  }

  async function share(url: string): Promise<void> {
    report(
      await shareLink(url, `Can you fly "${wave.name}" in Softkey Squadron?`),
      url,
      "The link is copied.",
    );
  }

  async function copyTest(): Promise<void> {
    const text = testFile(bench.scene, bench.tape.inputs);
    report(await copy(text), text, `The test is copied. Save it as tests/${stemOf(wave)}.test.ts.`);
  }

  async function openPicked(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) await act(async () => lab.load(await readWaveFile(file)));
    // Otherwise picking the same file again would be no change.
    input.value = "";
  }

  return (
    <>
      <div class="with-extra">
        <Item
          label={wave.name}
          detail={desk.kept ? "Kept under Waves. Rename" : "Name it and keep it"}
          onSelect={() => lab.open(() => <Naming lab={lab} />)}
        />
        <Tiles columns={1}>
          <Item
            label={desk.kept ? "Discard" : "Keep"}
            onSelect={() => act(desk.kept ? desk.discard : () => desk.keep())}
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
        <Item label="Save a file" icon={<Glyph name="disk" />} onSelect={() => download(waveFile(wave))} />
        <Item label="Open a file" icon={<Glyph name="book" />} onSelect={() => picker.current?.click()} />
      </Tiles>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => openPicked(currentTarget)} />
    </>
  );
}

function Naming({ lab }: PanelProps): VNode {
  const [name, setName] = useState(lab.bench.scene.wave.name);
  const tidy = name.replace(/\s+/g, " ").trim();

  function keep(event?: Event): void {
    event?.preventDefault();
    if (!tidy) return;
    lab.act(() => lab.desk.keep(tidy));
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
        onKeyDown={(event) => event.key === "Enter" && keep(event)}
      />
      <Item label="Keep" disabled={!tidy} onSelect={keep} />
    </>
  );
}

/** For a page that has no share sheet and no clipboard. */
const ByHand = ({ text }: { text: string }): VNode => (
  <>
    <p class="aside">This browser will not copy it for you. Select it, and copy it yourself.</p>
    <textarea
      aria-label="Text to copy"
      data-first
      readOnly
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  </>
);
