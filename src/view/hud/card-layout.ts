/** What the card of a phase says, and how much room that takes. */
import { formatDate } from "../../i18n/format.ts";
import { msg, msgIn, t } from "../../i18n/index.ts";
import {
  kindIn,
  type Message,
  modeOf,
  phraseOf,
  type Stage,
  stageIn,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { type Box, band } from "../captions/box.ts";
import { bodyFont } from "../captions/label.ts";
import {
  type Block,
  type Font,
  fontFor,
  headingOf,
  LARGE,
  type Line,
  memo,
  SMALL,
  shortened,
  stack,
  typeset,
  wrap,
} from "../text/index.ts";
import type { DisplaySettings } from "../types.ts";
import { buildHeight } from "./build.ts";
import { medalRowOf } from "./medals.ts";
import { reasonOf, reportHeight } from "./report.ts";

interface Card {
  box: Box;
  title: Block;
}

const TITLE_WIDTH = WIDTH - 2;
const BODY = { width: WIDTH - 28, height: 190, leading: 4, lines: 16 };

// Translators: In large letters as a boss comes. At most 12 letters.
const WARNING = msgIn("a boss is coming", "Warning");
// Translators: The heading of the tally after a boss. At most 19 letters.
const OUTCOMES = { round: msg("Round clear"), stage: msg("Stage clear"), escaped: msg("Boss escaped") };

export const hasCard = ({ status, progress: { phase } }: World): boolean =>
  status === "playing" && (phase === "briefing" || phase === "warning" || phase === "tally");

/** A card's sentence, which is small if it is too long to be large. */
function bodyOf(message: Message, font: Font): Block {
  const text = t(message);
  const set = (each: Font): Block => stack(wrap(each, text, BODY.width, BODY.lines), BODY.leading);
  const body = set(fontFor(font, text, BODY.width));
  return body.height > BODY.height ? set(SMALL) : body;
}

/** The simulation has no language, so it gives a `date` as 2026-12-25. */
function withLocalDate(message: Message): Message {
  const { values, ...phrase } = phraseOf(message);
  if (typeof values?.date !== "string") return message;
  return { ...phrase, values: { ...values, date: formatDate(values.date) } };
}

interface Briefing extends Card {
  heading: Line;
  body: Block;
  isReport?: boolean;
}

const briefingCard = memo((world: World, _stage: number, font: Font): Briefing => {
  const { heading, title, text, isReport } = modeOf(world).briefing(world);
  const body = isReport ? reasonOf(text) : bodyOf(text, font);
  return {
    box: isReport ? band(76, 49 + reportHeight(body)) : band(104, 59 + body.height),
    heading: shortened(SMALL, `- ${t(withLocalDate(heading))} -`, TITLE_WIDTH),
    title: headingOf(t(title), TITLE_WIDTH),
    body,
    isReport,
  };
}, 1);

export const briefingIn = (world: World, display: DisplaySettings): Briefing =>
  briefingCard(world, world.stage, bodyFont(display));

interface Warning extends Card {
  heading: Block;
  body?: Block;
}

const warningCard = memo((title: string, thinks: string | undefined, font: Font): Warning => {
  const body = thinks === undefined ? undefined : bodyOf(thinks, font);
  const spaced = [...t(WARNING)].join(" ");
  return {
    box: band(100, 76 + (body ? body.height + BODY.leading : 0)),
    heading: headingOf(typeset(LARGE, spaced).width <= TITLE_WIDTH ? spaced : t(WARNING), TITLE_WIDTH),
    title: headingOf(t(title), TITLE_WIDTH),
    body,
  };
}, 1);

export function warningIn(world: World, display: DisplaySettings): Warning {
  const { title, thinks } = kindIn(world, world.progress.boss);
  return warningCard(title, thinks, bodyFont(display));
}

/** Under its rows is a stage's medals, or else the build. */
const tallyCard = memo(
  (outcome: Message, stage: Stage | undefined, build: number): Card => ({
    box: band(84, stage ? 108 + medalRowOf(stage).height : 112 + build),
    title: headingOf(t(outcome), TITLE_WIDTH),
  }),
  1,
);

export function tallyIn(world: World): Card {
  const cleared = world.race ? OUTCOMES.round : OUTCOMES.stage;
  const stage = modeOf(world).medals ? stageIn(world) : undefined;
  return tallyCard(
    world.progress.bossDown ? cleared : OUTCOMES.escaped,
    stage,
    buildHeight(world.player.upgrades),
  );
}

/** The card of a phase that has one. */
export function cardOf(world: World, display: DisplaySettings): Card {
  const { phase } = world.progress;
  if (phase === "tally") return tallyIn(world);
  return phase === "warning" ? warningIn(world, display) : briefingIn(world, display);
}
