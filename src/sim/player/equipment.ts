/** Fits equipment to the plane, and calls its hooks. */
import { type Content, contentIn } from "../game-content.ts";
import type { Fitting, Player, Specs, World } from "../world.ts";
import type { Equipment, Mark } from "./hooks.ts";

export const MODULE_SLOTS = 2;

/** A plane keeps one heart. For each that its equipment would take beyond that, its firepower is multiplied by this. */
const UNPAID_HEART = 0.75;

export type Loadout = Pick<Player, "plane" | "modules">;

/** A piece of equipment, by the part of the content that has it and its name there. */
export type EquipmentName = {
  [From in Fitting["from"]]: { from: From; name: keyof Content[From] };
}[Fitting["from"]];

function equipmentNamed(content: Content, named: Omit<Fitting, "memory">): Equipment {
  const piece = named as EquipmentName;
  if (piece.from === "planes") return content.planes[piece.name].trick;
  if (piece.from === "upgrades") return content.upgrades[piece.name];
  if (piece.from === "combinations") return content.combinations[piece.name];
  return piece.from === "modules" ? content.modules[piece.name] : content.twists[piece.name];
}

export const equipmentOf = ({ plane, modules }: Loadout): EquipmentName[] => [
  { from: "planes", name: plane },
  ...modules.map((name): EquipmentName => ({ from: "modules", name })),
];

/** What a plane comes to with this equipment. */
export function specsWith(
  content: Content,
  plane: Player["plane"],
  pieces: Omit<Fitting, "memory">[],
): Specs {
  let { hp, bombs, firepower } = content.planes[plane];
  let magnet = 1;
  let starWorth = 1;
  for (const piece of pieces) {
    const equipment = equipmentNamed(content, piece);
    hp += equipment.hp ?? 0;
    bombs += equipment.bombs ?? 0;
    firepower *= equipment.firepower ?? 1;
    magnet *= equipment.magnet ?? 1;
    starWorth *= equipment.starWorth ?? 1;
  }
  const unpaidHearts = Math.max(0, 1 - hp);
  for (let heart = 0; heart < unpaidHearts; heart++) firepower *= UNPAID_HEART;
  return { hp: hp + unpaidHearts, unpaidHearts, bombs: Math.max(0, bombs), firepower, magnet, starWorth };
}

/** Adds a piece of equipment, at any point of a run. Health and bombs that it gives or takes count at once. */
export function fit(world: World, piece: EquipmentName): void {
  const { player } = world;
  const content = contentIn(world);
  const before = player.specs;
  player.specs = specsWith(content, player.plane, [...player.equipment, piece]);
  const gained = player.specs.hp - before.hp;
  player.maxHp = Math.max(1, player.maxHp + gained);
  player.hp = Math.max(1, player.hp + gained);
  player.bombs = Math.max(0, player.bombs + player.specs.bombs - before.bombs);
  // After a spread, V8 would give each piece a shape of its own.
  player.equipment.push({
    from: piece.from,
    name: piece.name,
    memory: equipmentNamed(content, piece).fitted?.(world) ?? {},
  });
}

export function forEachFitted(world: World, visit: (equipment: Equipment, memory: object) => void): void {
  const content = contentIn(world);
  for (const fitting of world.player.equipment) visit(equipmentNamed(content, fitting), fitting.memory);
}

/** Asks each piece in turn, until one says yes. */
export function someFitted(
  world: World,
  ask: (equipment: Equipment, memory: object) => boolean | undefined,
): boolean {
  const content = contentIn(world);
  return world.player.equipment.some((fitting) => ask(equipmentNamed(content, fitting), fitting.memory));
}

/** Joins the lists that the pieces give. */
export function collectFitted<T>(
  world: World,
  list: (equipment: Equipment, memory: object) => T[] | undefined,
): T[] {
  const items: T[] = [];
  forEachFitted(world, (equipment, memory) => items.push(...(list(equipment, memory) ?? [])));
  return items;
}

export const beginLife = (world: World): void =>
  forEachFitted(world, (equipment, memory) => equipment.lifeBegins?.(world, memory));

export function updateEquipment(world: World, firing: boolean): void {
  const { player } = world;
  const content = contentIn(world);
  for (const fitting of player.equipment) equipmentNamed(content, fitting).update?.(world, fitting.memory);
  if (player.respawnTicks > 0) return;
  for (const fitting of player.equipment)
    equipmentNamed(content, fitting).flying?.(world, fitting.memory, firing);
  // A kill that one of these makes joins the events, and so has its own turn.
  for (const event of world.events)
    if (event.type === "kill")
      forEachFitted(world, (equipment, memory) => equipment.killed?.(world, memory, event));
}

/** All that the plane's equipment shows now. */
export const marksOf = (world: World): Mark[] =>
  collectFitted(world, (equipment, memory) => equipment.marks?.(world, memory));
