import type { VNode } from "preact";
import type { Lesson } from "../../app/coach.ts";
import { keyName } from "../../input/keys.ts";
import type { Settings } from "../../save/settings.ts";
import { type Outcome, outcomeOf } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { formatNumber } from "../format.ts";
import { Banner } from "../kit/banner.tsx";
import { Lettering, Sprite } from "../kit/sprite.tsx";
import { SpokenOffers } from "./offers.tsx";

const hasMouse = matchMedia("(hover: hover)");

function lessonText(lesson: Lesson, { scheme, keys }: Settings): [text: string, sprite?: string] {
  const desktop = hasMouse.matches;
  const steering = [keys.up, keys.left, keys.down, keys.right].map(([code = ""]) => keyName(code)).join(" ");
  const steerKeys = steering === "Up Left Down Right" ? "the arrows" : steering;
  const bombButton = desktop ? `Press ${keyName(keys.bomb[0] ?? "")}` : "Tap Bomb";
  const lessons: Record<Lesson, [string, string?]> = {
    steer: [
      scheme === "keypad"
        ? "Fly with the keypad"
        : desktop
          ? `Drag, or use ${steerKeys}`
          : "Drag anywhere to fly",
    ],
    guns: ["Your guns fire by themselves", "shot-spread"],
    supplies: ["Catch the supplies", "pickup-power"],
    chasers: ["Red planes ram you", "gnat-flagged"],
    hitbox: ["Only your dot can be hit", "hitbox"],
    bomb: [
      desktop || scheme === "keypad" ? `Trapped? ${bombButton}` : "Trapped? A second finger bombs",
      "icon-bomb",
    ],
  };
  return lessons[lesson];
}

const ENDINGS: Record<Outcome, string> = {
  won: "Victory",
  escaped: "It got away",
  shotDown: "Shot down",
  left: "",
};

/** Words over the field: the countdown, the coach, a challenge's target and how the run ended. */
export function Callouts(): VNode {
  const { state, store } = useApp();
  const { phase, count, lesson, run, beaten, isDrafting } = state.value;
  const [text, sprite] = lesson && phase === "flying" ? lessonText(lesson, store.settings) : [];
  return (
    <div class="stage" aria-live="polite">
      {run && run.toBeat !== null && (
        <p class="target" data-beaten={beaten}>
          {beaten ? "Beaten:" : "To beat:"} {formatNumber(run.toBeat)}
        </p>
      )}
      {phase === "countdown" && (
        <p class="countdown">
          Get ready
          <Lettering text={String(count)} />
        </p>
      )}
      {run && phase === "ended" && <Banner text={ENDINGS[outcomeOf(run.world)]} />}
      {run && isDrafting && phase === "flying" && (
        <SpokenOffers offers={run.world.offers} upgrades={run.world.player.upgrades} />
      )}
      {text && (
        <p class="lesson" key={lesson}>
          {sprite ? <Sprite name={sprite} fit={28} /> : <span class="fingertip" />}
          {text}
        </p>
      )}
    </div>
  );
}
