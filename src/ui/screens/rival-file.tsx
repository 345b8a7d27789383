import type { VNode } from "preact";
import { resetRival } from "../../app/run-storage.ts";
import { claimOf, KINDS, type RivalFile, TOPIC_NAMES, timesNoted } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { useMenus } from "../kit/menus.tsx";
import { Facts, Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite } from "../kit/sprite.tsx";

const { name, title } = KINDS.rival;
const HEADING = `${title}'s file on you`;

const outOf = (notes: string, letter: string): string => `${timesNoted(notes, letter)} of ${notes.length}`;

/** What the rival is sure of, and the notes that it goes by. */
export function RivalPanel({ file }: { file: RivalFile }): VNode {
  const claims = TOPIC_NAMES.flatMap((topic) => claimOf(file, topic) ?? []);
  const verdict = file.duels > 0 ? "No habit that I can prove. Yet" : "Nothing on you. Yet";
  return (
    <Panel title={HEADING}>
      <p>
        <b>"{(claims.length > 0 ? claims : [verdict]).join(". ")}."</b>
      </p>
      <Facts
        facts={[
          ["Duels", file.duels],
          ["Broke left", outOf(file.dodge, "L")],
          ["Broke right", outOf(file.dodge, "R")],
          ["Sat on the left", outOf(file.seat, "L")],
          ["Sat on the right", outOf(file.seat, "R")],
          ["Rushed a reload", outOf(file.rush, "Y")],
          ["Bombed a barrage", outOf(file.bomb, "Y")],
        ]}
      />
    </Panel>
  );
}

/** The field guide's way to the file. */
export function RivalFileItem(): VNode {
  const { open } = useMenus();
  return <Item label={HEADING} icon={<Sprite name={name} fit={28} />} onSelect={() => open(<SavedFile />)} />;
}

function SavedFile(): VNode {
  const { store, state } = useApp();
  const { open } = useMenus();
  const { rival } = store.save;
  return (
    <Screen title={title}>
      <RivalPanel file={rival} />
      <Item
        label="Burn the file"
        detail="She forgets all that she has seen"
        // A run in the air has its own copy, which it would write back.
        disabled={rival.duels === 0 || state.value.run !== undefined}
        onSelect={() => open(<ConfirmReset />)}
      />
    </Screen>
  );
}

function ConfirmReset(): VNode {
  const { store } = useApp();
  const { close } = useMenus();
  function burn(): void {
    resetRival(store);
    close();
  }
  return (
    <Screen title="Burn the file?">
      <Item label="Burn it" detail="This cannot be undone" onSelect={burn} />
      <Item label="Keep it" first onSelect={close} />
    </Screen>
  );
}
