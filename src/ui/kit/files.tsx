/** Files to and from the player. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { errorText } from "../../i18n/errors.ts";
import { msg } from "../../i18n/index.ts";
import { type Saved, saveFile } from "../../platform/share.ts";
import type { Message } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph, type GlyphName } from "./glyph.tsx";
import { Item } from "./rows.tsx";

// Translators: {name} is a file's name.
const NOTICES: Record<Saved, (name: string) => Message | undefined> = {
  requested: (name) => msg("Look for {name} in your browser's downloads.", { name }),
  shared: (name) => msg("{name} is shared.", { name }),
  cancelled: () => undefined,
  failed: (name) => msg("{name} could not be saved.", { name }),
};

interface SaveFileProps {
  label: string;
  glyph?: GlyphName;
  disabled?: string | false;
  makeFile(): File;
  send?(file: File): Promise<Saved>;
}

/** A row that hands the player a file, and says how that went. */
export function SaveFileItem({
  label,
  glyph = "disk",
  disabled,
  makeFile,
  send = saveFile,
}: SaveFileProps): VNode {
  const { state } = useApp();
  async function save(): Promise<void> {
    try {
      const file = makeFile();
      state.change({ notice: NOTICES[await send(file)](file.name) });
    } catch (error) {
      state.change({ notice: errorText(error) });
    }
  }
  return <Item label={label} icon={<Glyph name={glyph} />} disabled={disabled} onSelect={save} />;
}

interface OpenFileProps {
  label: string;
  glyph: GlyphName;
  onFile(file: File): Promise<unknown>;
}

/** A row that opens the browser's file picker. */
export function OpenFileItem({ label, glyph, onFile }: OpenFileProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  async function onPicked(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await onFile(input.files[0]);
    // Otherwise picking the same file again would be no change.
    input.value = "";
  }
  return (
    <>
      <Item label={label} icon={<Glyph name={glyph} />} onSelect={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => onPicked(currentTarget)} />
    </>
  );
}
