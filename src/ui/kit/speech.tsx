import { sprites } from "virtual:atlas";
import type { VNode } from "preact";
import { faceIn } from "../../../sprites/faces.ts";
import { msg, t } from "../../i18n/index.ts";
import type { Speech } from "../../sim/internal.ts";
import { Sprite } from "./sprite.tsx";

/** The names that the cast go by, for each `speaker` that has a portrait. */
const CAST = new Map([
  // Translators: The call sign of the player's wingmate, after the small bird.
  ["wingmate", msg("Wren")],
  // Translators: The call sign of the player's commander, a man, after the animal.
  ["commander", msg("Badger")],
  ["vixen", msg("Vixen")],
  ["overlord", msg("Overlord")],
]);

interface SaidProps extends Pick<Speech, "speaker" | "mood" | "text"> {
  /** For a speaker who is not one of the cast. */
  title?: string;
  /** A sprite of what it is about, for the portrait's corner. */
  icon?: string;
}

/** A portrait, with its speaker's name and words beside it. The style `--face` sets the portrait's size. */
export function Said({ speaker = "", mood, text, title, icon }: SaidProps): VNode {
  const face = faceIn(sprites, speaker, mood);
  const name = CAST.get(speaker);
  return (
    <p class="said" data-speaker={speaker}>
      {face && (
        <span class="face">
          <Sprite name={face} />
          {icon && <Sprite name={icon} fit={24} />}
        </span>
      )}
      <span>
        <b>{name ? t(name) : (title ?? speaker)}</b> {text}
      </span>
    </p>
  );
}
