import type { TwistDefinition } from "../../player/hooks.ts";
import { blackout } from "./blackout.ts";
import { bombardier } from "./bombardier.ts";
import { crosswind } from "./crosswind.ts";
import { glass } from "./glass.ts";
import { lodestone } from "./lodestone.ts";
import { minefield } from "./minefield.ts";
import { mirror } from "./mirror.ts";
import { narrows } from "./narrows.ts";
import { rammers } from "./rammers.ts";
import { revenge } from "./revenge.ts";
import { ricochet } from "./ricochet.ts";
import { ring } from "./ring.ts";
import { sniper } from "./sniper.ts";
import { swivel } from "./swivel.ts";
import { tailgun } from "./tailgun.ts";

const BY_NAME = {
  crosswind,
  narrows,
  blackout,
  ring,
  sniper,
  swivel,
  mirror,
  tailgun,
  bombardier,
  glass,
  revenge,
  ricochet,
  lodestone,
  rammers,
  minefield,
};

export type Twist = keyof typeof BY_NAME;

/** What can make one Daily unlike the next. A date is dealt one from the deck in ../day.ts. */
export const TWIST_RULES: Record<Twist, TwistDefinition> = BY_NAME;

export const TWISTS = Object.keys(TWIST_RULES) as Twist[];
