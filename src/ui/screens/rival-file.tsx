import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RivalFile } from "../../sim/internal.ts";
import { percent } from "../format.ts";
import { Facts, Panel } from "../kit/rows.tsx";
import { profileOf } from "../rival-profile.ts";

export const FILE_HEADING = "Vixen's file on you";

/** What the rival makes of the player, as text. */
export function RivalPanel({ file }: { file: RivalFile }): VNode {
  const { nickname, habits, verdict, predictability, guesses, lastDuel } = useMemo(
    () => profileOf(file),
    [file],
  );
  return (
    <Panel title={FILE_HEADING}>
      <p>
        <b>"{verdict ?? habits.map(({ text }) => text).join(" ")}"</b>
      </p>
      <Facts
        facts={[
          ["Nickname", nickname],
          ["Predictable", predictability === undefined ? "Too soon to say" : percent(predictability)],
          ["Guessed right", `${guesses.right} of ${guesses.right + guesses.wrong}`],
          ["Duels", file.duels],
          ["Last duel", lastDuel],
        ]}
      />
    </Panel>
  );
}
