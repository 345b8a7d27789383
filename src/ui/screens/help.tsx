import type { VNode } from "preact";
import { COMMON_MEDALS, FIRST_LIFE_SCORE } from "../../sim/internal.ts";
import { formatNumber } from "../format.ts";
import { Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite } from "../kit/sprite.tsx";

/** The frame of an explosion that follows its white flash. */
const FIREBALL = 2;

/** Each page is a title, and lines that each start with a sprite. A page must fit the shortest screen. */
const PAGES: Record<string, [sprite: string, text: string, frame?: number][]> = {
  Flying: [
    ["kestrel", "Drag anywhere, or use keys or a gamepad. Your guns fire by themselves."],
    ["hitbox", "Only the dot at your centre can be hit."],
    [
      "icon-bomb",
      "Bomb with the softkey or a second finger. It clears the sky, and saves you even an instant late.",
    ],
  ],
  "What is what": [
    ["bullet-large", "Enemy fire is pink or violet, with a white core."],
    ["scout", "Enemies have a black outline."],
    ["star", "Loot has a pale green rim."],
    ["shot-spread", "Your shots are pale streaks."],
    ["crater", "Ground and wrecks are harmless."],
  ],
  "Know your enemy": [
    ["gnat-flagged", "Red ones ram."],
    ["dodger", "Gold ones dodge."],
    ["turret", "Shoot ground units, or fly over."],
    ["spire", "Fly round anything tall."],
  ],
  "Reading minds": [
    ["tell-alert", "It has seen you."],
    ["tell-lost", "It has lost you."],
    ["tell-lock", "It is about to dash at you."],
    ["tell-tired", "It is too tired to dodge."],
    ["arrow", "Something comes from behind."],
  ],
  "Bullets that turn": [
    ["bullet-crescent", "A crescent curves."],
    ["bullet-star", "A star stops, then takes aim."],
    ["bullet-drop", "A drop falls or drifts."],
  ],
  "Other bullets": [
    ["bullet-comet", "A comet speeds up."],
    ["bullet-pod", "A pod bursts."],
    ["bullet-orb", "An orb fires as it flies."],
  ],
  Supplies: [
    ["pickup-power", "More firepower."],
    ["pickup-wingman", "A wingman."],
    ["pickup-shield", "A shield against one hit."],
    ["pickup-repair", "Repairs."],
    ["pickup-bomb", "A bomb."],
  ],
  Guns: [
    ["pickup-spread", "Spread covers the sky."],
    ["pickup-piercing", "Piercing goes through a line."],
    ["pickup-homing", "Homing finds its own way."],
  ],
  Scoring: [
    [
      "explosion-small",
      "Keep killing, unhurt, to multiply your points by up to 9. Whole formations pay a bonus.",
      FIREBALL,
    ],
    ["star-rich", "Fly high to pull in stars. Their value climbs until you miss one."],
    ["bullet-large", "A near miss pays."],
    ["icon-life", `A life at ${formatNumber(FIRST_LIFE_SCORE)} points, and at four times that.`],
    ["gnat-flagged", "The threat rises as you fly well. Enemies get cleverer, and are worth more."],
  ],
  Medals: COMMON_MEDALS.map(({ name, title, goal }) => [`medal-${name}`, `${title}: ${goal}`]),
};

export function Help(): VNode {
  return (
    <Screen title="Help">
      {Object.entries(PAGES).map(([title, lines]) => (
        <Panel key={title} title={title}>
          {lines.map(([sprite, text, frame]) => (
            <p key={sprite} class="illustrated">
              <span class="row-icon">
                <Sprite name={sprite} frame={frame} fit={44} />
              </span>
              {text}
            </p>
          ))}
        </Panel>
      ))}
    </Screen>
  );
}

export function InstallOnIos(): VNode {
  return (
    <Screen title="Install">
      <Panel title="On an iPhone or iPad">
        <p>
          1. Tap <b>Share</b> in the browser's toolbar or menu.
        </p>
        <p>
          2. Choose <b>Add to Home Screen</b>.
        </p>
        <p>3. Open the game from there once while online. It then plays offline, on the full screen.</p>
      </Panel>
      <Panel title="Bring your scores">
        <p>
          The installed game keeps a save of its own. Copy a code here under <b>Settings</b>, <b>Your save</b>
          , and paste it there under <b>More</b>, <b>Open</b>.
        </p>
        <p>A friend's link opens in the browser. To fly it in the installed game, paste it there too.</p>
      </Panel>
    </Screen>
  );
}
