// Every enemy, wave and stage that this file exports goes into the game.
import {
  at,
  behaviour,
  enemy,
  flyTo,
  guns,
  line,
  moves,
  on,
  px,
  pxPerSecond,
  wave,
  when,
} from "softkey-squadron/ai";

// A behaviour runs every tick. Each of its parameters becomes a slider in the lab.
const shadow = behaviour({
  name: "shadow",
  about: "Stays straight above the player.",
  parameters: {
    speed: pxPerSecond(90, "Top speed"),
    gap: px(170, "How far above the player it stays"),
  },
  update(self, { player }, { speed, gap }) {
    flyTo(self, { x: player.x, y: player.y - gap }, speed);
  },
});

// A mind starts in its first state. A pair, such as [8, 14], is a value at the lowest threat and at the highest.
export const moth = enemy({
  name: "moth",
  thinks: "Shadows you and fires, until it is hurt.",
  beat: "Slide out from under it when it winds up.",
  hp: [8, 14],
  size: [22, 18],
  look: { tint: "gold" },
  mind: {
    states: {
      follow: {
        does: [shadow({ speed: [70, 120] }), guns.single({ meanDelay: 1.2 })],
        exits: [on(when.healthBelow({ threshold: 0.5 }), "flee")],
      },
      flee: { tell: "flee", does: [moves.flee()] },
    },
  },
});

export const dusk = wave("dusk", [at(0, line({ enemy: "moth", count: 2, spacing: 140 }))]);
