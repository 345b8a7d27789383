/** What the view remembers between frames. None of it is part of the game, so it may use `Math.random`. */
import type { Offer, Paint, Point } from "../../sim/internal.ts";
import { createParticles, createRings, type Particle, type Ring } from "./particles.ts";
import { createPicks, type Pick } from "./picks.ts";
import type { Pool } from "./pool.ts";
import type { ScreenEffects } from "./screen.ts";
import { createDischarges, type Discharge } from "./upgrades.ts";

export interface Effects {
  /** Ticks since these effects were created. */
  now: number;
  screen: ScreenEffects;
  /** Particles, one pool to a layer, from the bottom up. */
  ground: Pool<Particle>;
  trails: Pool<Particle>;
  wrecks: Pool<Particle>;
  blasts: Pool<Particle>;
  rings: Pool<Ring>;
  discharges: Pool<Discharge>;
  picks: Pool<Pick>;
  /** The last tick's cards. They are gone from the world by the time that one is taken. */
  offers: Offer[];
  /** When each enemy was last hit, by id. */
  hits: Map<number, number>;
  /** Some of the last tick's bullets, which sparkle if they are swept away. */
  bullets: Point[];
  /** Each boss's phase in the last tick, by id. One that has just been killed is no longer in the world. */
  phases: Map<number, number>;
  /** The blast that ends a boss's break-up or transformation. */
  bossBlast: (Point & { at: number; flash: number }) | undefined;
  /** How far the ground moved in the last tick, in px. */
  scrollStep: number;
  /** When a boss last began an attack. */
  attackAt: number;
  /** When the player last fired, and was last hurt. */
  firedAt: number;
  hurtAt: number;
  starMissedAt: number;
  /** The size of the last shots, and when the plane last began a roll. */
  shotSize: number;
  rolledAt: number;
  /** The paint of the player's plane, which its wreckage keeps. */
  paint: Paint;
  /** How far the player's plane leans, from -1 to 1. */
  bank: number;
  /** The share of health shown by the boss bar's white trail, which follows the real health down. */
  bossBarTrail: number;
}

export const createEffects = (screen: ScreenEffects): Effects => ({
  now: 0,
  screen,
  ground: createParticles(48),
  trails: createParticles(400),
  wrecks: createParticles(96),
  blasts: createParticles(400, 0.5),
  rings: createRings(12),
  discharges: createDischarges(20),
  picks: createPicks(),
  offers: [],
  hits: new Map(),
  bullets: [],
  phases: new Map(),
  bossBlast: undefined,
  scrollStep: 0,
  attackAt: Number.NEGATIVE_INFINITY,
  firedAt: Number.NEGATIVE_INFINITY,
  hurtAt: Number.NEGATIVE_INFINITY,
  starMissedAt: Number.NEGATIVE_INFINITY,
  shotSize: 0,
  rolledAt: Number.NEGATIVE_INFINITY,
  paint: "squadron",
  bank: 0,
  bossBarTrail: 0,
});

/** The birth time for an effect spawned in this tick. It is one tick back, because drawing lags by up to a tick. */
export const justNow = ({ now }: Effects): number => now - 1;

/** A random amount, up to `reach` either way. */
export const scatter = (reach: number): number => (Math.random() * 2 - 1) * reach;
