/** Reads from a kind's mind what its picture should show, so that it looks the same in whatever pack it comes. */
import { behavioursOf, type Design, type EnemyKind } from "../sim/internal.ts";

export interface Traits {
  mind: Design["mind"];
  /** It rams only when its wave flags it. */
  needsFlag: boolean;
  /** Its first gun, if it has any. */
  armament?: Pick<Design, "gun" | "aim">;
}

/** The behaviours that mark each way of moving. A kind with several goes by the first here. */
const MOVES: Record<Design["mind"], string[]> = {
  dodger: ["dodge"],
  lancer: ["lockOn", "intercept"],
  patroller: ["patrol"],
  rammer: ["flaggedChase", "tracker", "imperfectTracker", "axisChase"],
  sentry: ["sway", "keepDepth", "station"],
  strafer: [],
};

const GUNS: Record<Design["gun"], string[]> = {
  cannon: ["single"],
  repeater: ["burst"],
  fan: ["fan", "wall"],
  ring: ["ring", "spiral"],
  beam: ["beam"],
};

const firstWith = <Name extends string>(table: Record<Name, string[]>, used: string[]): Name | undefined =>
  (Object.keys(table) as Name[]).find((name) => table[name].some((each) => used.includes(each)));

export function traitsOf(kind: EnemyKind): Traits {
  // Every boss has `repel`, so that says nothing of this one.
  const behaviours = behavioursOf(kind.mind).filter(({ name }) => name !== "repel");
  const names = behaviours.map(({ name }) => name);
  const mind = firstWith(MOVES, names) ?? "strafer";
  const [armament] = behaviours.flatMap(({ name, program, choices }) => {
    // A bullet pattern may fire anything.
    const gun = program ? "cannon" : firstWith(GUNS, [name]);
    return gun ? [{ gun, aim: (choices?.aim ?? "straight") as Design["aim"] }] : [];
  });
  const needsFlag =
    mind === "rammer" && behaviours.every(({ name, chases }) => chases || !MOVES.rammer.includes(name));
  return { mind, needsFlag, armament };
}
