/**
 * The definitions that make up one game, and how a world finds them. A world's data only names them. The
 * content rides along in a hidden property that JSON and `structuredClone` leave out, and `step` puts it back.
 */

import type { Twist } from "./daily/twists/index.ts";
import type { EnemyKind } from "./enemies/kind.ts";
import type { Mode } from "./modes/index.ts";
import type { ModeDefinition } from "./modes/mode.ts";
import type { Combination } from "./player/combinations/index.ts";
import type {
  CombinationDefinition,
  ModuleDefinition,
  TwistDefinition,
  UpgradeDefinition,
} from "./player/hooks.ts";
import type { Module } from "./player/modules/index.ts";
import type { Plane } from "./player/planes/index.ts";
import type { PlaneDefinition } from "./player/planes/plane.ts";
import type { Upgrade } from "./player/upgrades/index.ts";
import type { Stage } from "./stage.ts";
import type { World } from "./world.ts";

export interface Content {
  kinds: ReadonlyMap<string, EnemyKind>;
  /** The kinds that the Arms Race breeds are too many to list, so each is made from its name. */
  bredKind(name: string): EnemyKind | undefined;
  stages: readonly Stage[];
  /** The kind that brings supplies in a Daily. */
  supplier: string;
  /** It is a stage of an author's own site, so the save keeps its lasting blackboards. A pack's are never kept. */
  isSiteStage?: boolean;
  modes: Readonly<Record<Mode, ModeDefinition>>;
  planes: Readonly<Record<Plane, PlaneDefinition>>;
  modules: Readonly<Record<Module, ModuleDefinition>>;
  twists: Readonly<Record<Twist, TwistDefinition>>;
  upgrades: Readonly<Record<Upgrade, UpgradeDefinition>>;
  combinations: Readonly<Record<Combination, CombinationDefinition>>;
}

/** Adds kinds and stages. A kind replaces an earlier one of the same name, and stages follow the earlier ones. */
export const extendContent = (
  base: Content,
  kinds: readonly EnemyKind[],
  stages: readonly Stage[],
): Content => ({
  ...base,
  // With no new kinds the map is shared, and so is the waves' schema that is kept for it.
  kinds:
    kinds.length === 0
      ? base.kinds
      : new Map([...base.kinds, ...kinds.map((kind) => [kind.name, kind] as const)]),
  stages: [...base.stages, ...stages],
});

/** The same kinds with only this stage, which is then stage 1. */
export const withOnlyStage = (content: Content, stage: Stage): Content => ({ ...content, stages: [stage] });

/** A tick asks for kinds dozens of times, and mostly for the one that it asked for last. */
const latest: { content?: Content; name?: string; kind?: EnemyKind } = {};

export function contentKind(content: Content, name: string): EnemyKind {
  if (latest.kind && latest.name === name && latest.content === content) return latest.kind;
  latest.kind = lookUp(content, name);
  latest.name = name;
  latest.content = content;
  return latest.kind;
}

function lookUp({ kinds, bredKind }: Content, name: string): EnemyKind {
  const kind = kinds.get(name) ?? bredKind(name);
  if (!kind) throw new RangeError(`Unknown enemy "${name}"; expected one of ${[...kinds.keys()].join(", ")}`);
  return kind;
}

/** Stages count from 1, and go round again after the last. */
export const stageNumbered = ({ stages }: Content, stage: number): Stage =>
  stages[(stage - 1) % stages.length] as Stage;

/** Shared by name, since a module that `serve --with` loads has its own copy of this file. */
const CONTENT: unique symbol = Symbol.for("softkey-squadron.content");

export const attachedContent = (world: World): Content | undefined =>
  (world as World & { [CONTENT]?: Content })[CONTENT];

export function attachContent(world: World, content: Content): World {
  if (attachedContent(world) === content) return world;
  return Object.defineProperty(world, CONTENT, { value: content, configurable: true });
}

export function contentIn(world: World): Content {
  const content = attachedContent(world);
  if (!content) throw new TypeError("This world is a copy, and has no kinds until a game has stepped it");
  return content;
}

/** The kind that goes by a name in this world's game. */
export const kindIn = (world: World, name: string): EnemyKind => contentKind(contentIn(world), name);

export const modeOf = (world: World): ModeDefinition => contentIn(world).modes[world.mode];

export const planeOf = (world: World): PlaneDefinition => contentIn(world).planes[world.player.plane];

/** The stage that a world is at. */
export const stageIn = (world: World): Stage => stageNumbered(contentIn(world), world.stage);
