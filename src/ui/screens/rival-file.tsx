import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { outOf, percent } from "../../i18n/format.ts";
import { msg, t } from "../../i18n/index.ts";
import { language } from "../../i18n/language.ts";
import type { RivalFile } from "../../sim/internal.ts";
import { Facts, Panel } from "../kit/rows.tsx";
import { profileOf } from "../rival-profile.ts";

export const FILE_HEADING = msg("Vixen's file on you");

/** What the rival makes of the player, as text. */
export function RivalPanel({ file }: { file: RivalFile }): VNode {
  const { nickname, habits, verdict, predictability, guesses, lastDuel } = useMemo(
    () => profileOf(file),
    [file, language.value],
  );
  return (
    <Panel title={t(FILE_HEADING)}>
      <p>
        {/* Translators: Puts Vixen's words in your language's quotation marks. */}
        <b>{t('"{words}"', { words: verdict ?? habits.map(({ text }) => text).join(" ") })}</b>
      </p>
      <Facts
        facts={[
          [t("Nickname"), nickname],
          // Translators: How predictable the player is.
          [t("Predictable"), predictability === undefined ? t("Too soon to say") : percent(predictability)],
          [t("Guessed right"), outOf(guesses.right, guesses.right + guesses.wrong)],
          [t("Duels"), file.duels],
          [t("Last duel"), lastDuel],
        ]}
      />
    </Panel>
  );
}
