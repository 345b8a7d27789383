import type { Weapon } from "../../names.ts";
import type { World } from "../../world.ts";
import type { Equipment } from "../hooks.ts";

/** `Memory` is its trick's. Its sprite has its name, in sprites/art/player.ts. */
export interface PlaneDefinition<Memory extends object = object> {
  title: string;
  summary: string;
  /** Health and bombs for each life. */
  hp: number;
  bombs: number;
  /** The weapon that it starts with. */
  weapon: Weapon;
  /** Multiplies the damage of its shots. */
  firepower: number;
  bomb: Bomb;
  trick: Trick<Memory>;
}

interface Ability {
  /** The view and the audio have a plain look and sound for a name that they do not know. */
  name: string;
  title: string;
  summary: string;
}

/** Every bomb clears the bullets and keeps the plane safe for a moment. This is what else it does. */
export interface Bomb extends Ability {
  /** How long it works for. */
  ticks: number;
  /** How far it burns, in px, if it does. */
  reach?: number;
  /** Runs before the bullets are cleared. */
  start?(world: World): void;
  /** While it works, `update` runs on every tick and `pulse` ten times a second. */
  update?(world: World): void;
  pulse?(world: World): void;
}

/** It is done by steering alone. */
export interface Trick<Memory extends object = object> extends Ability, Equipment<Memory> {
  /** Whether it must first fill `player.charge`, which the HUD then shows. */
  charges: boolean;
  /** How long it lasts, if it is not over at once. */
  ticks?: number;
}
