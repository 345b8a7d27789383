/** The rival's file as a picture: a typed page in a card folder, with a map of where the player flies. */

import { t } from "../../i18n/index.ts";
import { distance, HEIGHT, placesIn, type RivalFile, range, sum, WIDTH } from "../../sim/internal.ts";
import { formatNumber, percent } from "../format.ts";
import { type Profile, profileOf } from "../rival-profile.ts";
import { type Easel, easelOf, type Picture } from "./easel.ts";
import { ZOOM } from "./inscriptions.ts";

const PAGE = { width: 256, height: 300, left: 16, room: 224 };
export const FILE_PICTURE = { width: PAGE.width * ZOOM, height: PAGE.height * ZOOM };

const [NIGHT, FOLDER, CREASE, PAPER, RULE] = [0x080c1c, 0xd8a050, 0x9c6830, 0xf4ecd4, 0xdcd0b0];
const [INK, FADED, RED] = [0x1c2444, 0x706858, 0xc83020];
/** The map's colours, from where the plane never is to where it most is. */
const HEAT = [0x101c3c, 0x1c3468, 0x305ca8, 0x4c88d8, 0x78e0c8, 0xffd040, 0xff9022, 0xfff8e0];

/** The map is the field, in cells of `span` px that are each drawn `cell` large. */
const MAP = { top: 94, span: 10, cell: 3 };
/** One sighting warms the map for this many px around. */
const GLOW = 34;

export async function drawFile(file: RivalFile): Promise<Picture> {
  const easel = await easelOf(PAGE.width, PAGE.height);
  const profile = profileOf(file);
  drawFolder(easel);
  drawHeading(easel, file, profile);
  drawMap(easel, file);
  drawFigures(easel, file, profile);
  drawHabits(easel, profile);
  return easel.picture;
}

function drawFolder({ box, write }: Easel): void {
  const { width, height } = PAGE;
  box(NIGHT, 0, 0, width, height);
  box(FOLDER, 2, 1, 112, 12);
  box(FOLDER, 2, 10, width - 4, height - 12);
  box(CREASE, 10, 17, width - 17, height - 22);
  box(PAPER, 8, 15, width - 17, height - 22);
  write("Softkey Squadron", INK, { left: 2, baseline: 11, room: 112, isCentred: true });
}

function drawHeading({ box, sprite, write }: Easel, { endings }: RivalFile, { nickname }: Profile): void {
  const { left, room } = PAGE;
  box(INK, left, 18, 42, 42);
  sprite("face-vixen", left + 21, 39, 40);
  write(t("Vixen's file"), INK, { left: left + 48, baseline: 39, room: 144, zoom: 2 });
  // Translators: Vixen writes it, over her nickname for the player. At most 28 letters.
  write(t("My name for this pilot:"), FADED, { left: left + 48, baseline: 53, room: 148 });
  const plane = endings.at(-1)?.plane;
  if (plane) sprite(plane, left + room - 16, 38, 32);

  box(RED, left, 62, room, 26);
  box(PAPER, left + 2, 64, room - 4, 22);
  write(nickname, RED, { left: left + 4, baseline: 82, room: room - 8, zoom: 2, isCentred: true });
}

function drawMap({ box }: Easel, file: RivalFile): void {
  const { top, span, cell } = MAP;
  const places = placesIn(file);
  const [columns, rows] = [WIDTH / span, HEIGHT / span];
  const cells = range(columns * rows).map((index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const middle = { x: (column + 0.5) * span, y: (row + 0.5) * span };
    return { column, row, heat: sum(places.map((place) => Math.max(0, 1 - distance(place, middle) / GLOW))) };
  });
  const most = Math.max(1, ...cells.map(({ heat }) => heat));
  box(INK, PAGE.left, top, columns * cell + 2, rows * cell + 2);
  for (const { column, row, heat } of cells) {
    // The root lifts the places that were seldom visited out of the dark.
    const colour = HEAT[Math.round((HEAT.length - 1) * Math.sqrt(heat / most))] as number;
    const isGrid = heat === 0 && column % 4 === 0 && row % 4 === 0;
    box(colour, PAGE.left + 1 + column * cell, top + 1 + row * cell, cell, cell);
    if (isGrid) box(HEAT[2] as number, PAGE.left + 1 + column * cell, top + 1 + row * cell, 1, 1);
  }
}

function drawBar({ box }: Easel, left: number, top: number, width: number, share: number): void {
  box(RULE, left, top, width, 3);
  box(RED, left, top, Math.round(width * share), 3);
}

function drawFigures(
  easel: Easel,
  { duels }: RivalFile,
  { predictability, guesses, lastDuel }: Profile,
): void {
  const column = { left: PAGE.left + 84, room: PAGE.room - 84 };
  const write = (text: string, colour: number, baseline: number, zoom = 1): void =>
    easel.write(text, colour, { ...column, baseline, zoom });
  // Translators: Over a small map. At most 16 letters.
  easel.write(t("Where you fly"), HEAT[3] as number, {
    left: PAGE.left + 3,
    baseline: MAP.top + 11,
    room: 68,
    isCentred: true,
  });
  write(t("Predictable"), FADED, 102);
  write(predictability === undefined ? "?" : percent(predictability), INK, 128, 3);
  drawBar(easel, column.left, 132, column.room, predictability ?? 0);
  const facts = [
    [t("My guesses"), t("{right} right, {wrong} wrong", guesses)],
    [t("Duels"), formatNumber(duels)],
    [t("Last duel"), lastDuel],
  ];
  facts.forEach(([name = "", value = ""], index) => {
    write(name, FADED, 152 + 26 * index);
    write(value, INK, 163 + 26 * index);
  });
}

function drawHabits(easel: Easel, { habits, verdict }: Profile): void {
  const { left, room } = PAGE;
  if (verdict) easel.write(verdict, INK, { left, baseline: 258, room, isCentred: true });
  habits.forEach(({ text, share }, index) => {
    easel.write(text, INK, { left, baseline: 233 + 22 * index, room, mayWrap: true });
    drawBar(easel, left, 236 + 22 * index, room, share);
  });
}
