import type { VNode } from "preact";
import { msgIn, t } from "../../i18n/index.ts";
import { COMMON_MEDALS, FIRST_LIFE_SCORE } from "../../sim/internal.ts";
import { Emphasised } from "../kit/emphasised.tsx";
import { Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite } from "../kit/sprite.tsx";

/** The frame of an explosion that follows its white flash. */
const FIREBALL = 2;

/** Each page is a title, and lines that each start with a sprite. A page must fit the shortest screen. */
const pages = (): { title: string; lines: [sprite: string, text: string, frame?: number][] }[] => [
  {
    title: t("Flying"),
    lines: [
      ["kestrel", t("Drag anywhere, or use keys or a gamepad. Your guns fire by themselves.")],
      ["hitbox", t("Only the dot at your centre can be hit.")],
      [
        "icon-bomb",
        t("Bomb with the softkey or a second finger. It clears the sky, and saves you even an instant late."),
      ],
    ],
  },
  {
    title: t("What is what"),
    lines: [
      ["bullet-large", t("Enemy fire is pink or violet, with a white core.")],
      ["scout", t("Enemies have a black outline.")],
      ["star", t("Loot has a pale green rim.")],
      ["shot-spread", t("Your shots are pale streaks.")],
      ["crater", t("Ground and wrecks are harmless.")],
    ],
  },
  {
    title: t("Know your enemy"),
    lines: [
      ["gnat-flagged", t("Red ones ram.")],
      ["dodger", t("Gold ones dodge.")],
      ["turret", t("Shoot ground units, or fly over.")],
      ["spire", t("Fly round anything tall.")],
    ],
  },
  {
    title: t("Reading minds"),
    lines: [
      ["tell-alert", t("It has seen you.")],
      ["tell-lost", t("It has lost you.")],
      ["tell-lock", t("It is about to dash at you.")],
      ["tell-tired", t("It is too tired to dodge.")],
      ["arrow", t("Something comes from behind.")],
    ],
  },
  {
    title: t("Bullets that turn"),
    lines: [
      ["bullet-crescent", t("A crescent curves.")],
      ["bullet-star", t("A star stops, then takes aim.")],
      ["bullet-drop", t("A drop falls or drifts.")],
    ],
  },
  {
    title: t("Other bullets"),
    lines: [
      ["bullet-comet", t("A comet speeds up.")],
      ["bullet-pod", t("A pod bursts.")],
      ["bullet-orb", t("An orb fires as it flies.")],
    ],
  },
  {
    title: t("Supplies"),
    lines: [
      ["pickup-power", t("More firepower.")],
      ["pickup-wingman", t("A wingman.")],
      ["pickup-shield", t("A shield against one hit.")],
      ["pickup-repair", t("Repairs.")],
      ["pickup-bomb", t("A bomb.")],
    ],
  },
  {
    title: t("Guns"),
    lines: [
      ["pickup-spread", t("Spread covers the sky.")],
      ["pickup-piercing", t("Piercing goes through a line.")],
      ["pickup-homing", t("Homing finds its own way.")],
    ],
  },
  {
    title: t("Scoring"),
    lines: [
      [
        "explosion-small",
        t("Keep killing, unhurt, to multiply your points by up to 9. Whole formations pay a bonus."),
        FIREBALL,
      ],
      ["star-rich", t("Fly high to pull in stars. Their value climbs until you miss one.")],
      ["bullet-large", t("A near miss pays.")],
      ["icon-life", t("A life at {score} points, and at four times that.", { score: FIRST_LIFE_SCORE })],
      ["gnat-flagged", t("The threat rises as you fly well. Enemies get cleverer, and are worth more.")],
    ],
  },
  {
    title: t("Medals"),
    lines: COMMON_MEDALS.map(({ name, title, goal }) => [
      `medal-${name}`,
      t("{name}: {value}", { name: t(title), value: t(goal) }),
    ]),
  },
];

export function Help(): VNode {
  return (
    <Screen title={t("Help")}>
      {pages().map(({ title, lines }, page) => (
        <Panel key={page} title={title}>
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

const Step = ({ text }: { text: string }): VNode => (
  <p>
    <Emphasised text={text} />
  </p>
);

// Translators: Installing the game on iOS. Keep any *asterisks*, which mark a button as iOS or the game names it.
export function InstallOnIos(): VNode {
  return (
    <Screen title={t(msgIn("a heading", "Install"))}>
      <Panel title={t("On an iPhone or iPad")}>
        <Step text={t("1. Tap *Share* in the browser's toolbar or menu.")} />
        <Step text={t("2. Choose *Add to Home Screen*.")} />
        <p>
          {t("3. Open the game from there once while online. It then plays offline, on the full screen.")}
        </p>
      </Panel>
      <Panel title={t("Bring your scores")}>
        <Step
          text={t(
            "The installed game keeps a save of its own. Copy a code here under *Settings*, *Your save*, and paste it there under *More*, *Open*.",
          )}
        />
        <p>
          {t("A friend's link opens in the browser. To fly it in the installed game, paste it there too.")}
        </p>
      </Panel>
    </Screen>
  );
}
