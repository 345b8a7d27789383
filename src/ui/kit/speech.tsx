import { sprites } from "virtual:atlas";
import type { VNode } from "preact";
import { CAST, faceIn } from "../../../sprites/faces.ts";
import type { Speech } from "../../sim/internal.ts";
import { Sprite } from "./sprite.tsx";

interface SaidProps extends Pick<Speech, "speaker" | "mood" | "text"> {
  /** For a speaker who is not one of the cast. */
  title?: string;
  /** A sprite of what it is about, for the portrait's corner. */
  icon?: string;
}

/** A portrait, with its speaker's name and words beside it. The style `--face` sets the portrait's size. */
export function Said({ speaker = "", mood, text, title, icon }: SaidProps): VNode {
  const face = faceIn(sprites, speaker, mood);
  return (
    <p class="said" data-speaker={speaker}>
      {face && (
        <span class="face">
          <Sprite name={face} />
          {icon && <Sprite name={icon} fit={24} />}
        </span>
      )}
      <span>
        <b>{CAST.get(speaker) ?? title ?? speaker}</b> {text}
      </span>
    </p>
  );
}
