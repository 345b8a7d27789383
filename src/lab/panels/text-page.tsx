import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "../../i18n/index.ts";
import { charactersOf } from "../../sim/internal.ts";
import { Item } from "../../ui/kit/rows.tsx";
import type { LabContext } from "../context.ts";

interface TextRequest {
  label: string;
  value: string;
  /** In characters, as a reader counts them. */
  longest: number;
  mayBeEmpty?: boolean;
  onDone(text: string): void;
}

/** Opens a page for typing one line. */
export const askText = (lab: LabContext, request: TextRequest): void =>
  lab.open(() => <TextPage {...request} onClose={lab.close} />);

/** Enter's `keydown` will not do: an input method uses that key to choose a word, and a phone's keyboard may send none. */
const breaksLine = ({ inputType, data }: InputEvent): boolean =>
  inputType === "insertLineBreak" || inputType === "insertParagraph" || data === "\n";

function TextPage({
  label,
  value,
  longest,
  mayBeEmpty,
  onDone,
  onClose,
}: TextRequest & { onClose(): void }): VNode {
  const [text, setText] = useState(value);
  const trimmed = text.replace(/\s+/g, " ").trim();
  const excess = charactersOf(trimmed).length - longest;
  const isValid = excess <= 0 && (mayBeEmpty || trimmed !== "");

  function finish(event?: Event): void {
    event?.preventDefault();
    if (!isValid) return;
    onClose();
    onDone(trimmed);
  }

  return (
    <>
      <h2>{label}</h2>
      <textarea
        aria-label={label}
        data-first
        spellcheck={false}
        enterkeyhint="done"
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onBeforeInput={(event) => breaksLine(event) && finish(event)}
      />
      <Item
        label={t("Done")}
        detail={
          excess > 0 &&
          t(
            plural(
              longest,
              "{excess} over the limit of # character",
              "{excess} over the limit of # characters",
              { excess },
            ),
          )
        }
        disabled={!isValid && (excess > 0 ? t("It is too long.") : t("Type something first."))}
        onSelect={finish}
      />
    </>
  );
}
