/** What must hold for every attack of every boss. Each proof is an audit, and gives its counter-examples. */
import { type EnemyKind, range } from "../../src/sim/internal.ts";
import { describePoint } from "../../src/testing/audit/describe.ts";
import { type Audit, type AuditOptions, audit, type Routine } from "../../src/testing/index.ts";
import type { Fight } from "./fights.ts";

type Attack = Omit<Fight, "level" | "threat">;

const FOLLOW = { distances: [20, 45, 70], sides: 8, seconds: 10 };
/** The seconds that a boss is given to fly in before it is followed. */
const ENTRANCE = 2;
/** A seat that lasts this many seconds is as good as safe, even if the attack is not over. */
const SEAT_SECONDS = 30;

const FOLLOWERS = FOLLOW.distances.flatMap((px) =>
  range(FOLLOW.sides).map((side): Routine => {
    const angle = (2 * Math.PI * side) / FOLLOW.sides;
    const offset = { x: Math.round(px * Math.cos(angle)), y: Math.round(px * Math.sin(angle)) };
    return { points: [offset], follows: "toughest", holdsFire: true };
  }),
);

/** With no trials, luck is no excuse: whatever gets through on the one seed is a counter-example. */
const auditOf = ({ boss, attack, ...rest }: Attack, options: AuditOptions): Audit =>
  audit({ boss, attack }, { ...rest, adaptive: false, after: 0, trials: 0, ...options });

/** On normal, a plane that follows the boss closely without dodging is hit within 10 s. */
const safeFollowers = (attack: Attack): string[] =>
  auditOf(attack, {
    checks: ["exploits"],
    routines: FOLLOWERS,
    effort: 0,
    after: ENTRANCE,
    seconds: FOLLOW.seconds,
  }).exploits.flatMap(({ routine }) => routine.points.map(describePoint));

/** On normal, a plane that sits still anywhere and fires is hit before the attack is over. */
const safeSeats = (attack: Attack): string[] =>
  auditOf(attack, { checks: ["safeSpots"], effort: 0, seconds: SEAT_SECONDS }).safeSpots.map(describePoint);

/** At full threat the oracle beats the attack unhurt, with no bomb. */
function oracleFaults(attack: Attack): string[] {
  const { beatable, oracle } = auditOf(attack, { checks: ["beatable"], level: "ace", threat: 1 });
  return beatable ? [] : [`${oracle?.description}`];
}

const PROOFS = Object.entries({ follow: safeFollowers, seats: safeSeats, oracle: oracleFaults });

/** One proof of one attack. */
interface Claim {
  title: string;
  attack: number;
  proof: string;
  faults(): string[];
}

/** An attack with parts must also hold with all of them shot away. */
export const claimsAbout = (bosses: EnemyKind[], seed: number): Claim[] =>
  bosses.flatMap(({ name: boss, attacks }) =>
    attacks.flatMap(({ name, mounts }, index) =>
      PROOFS.flatMap(([proof, faultsOf]) =>
        (mounts.length > 0 ? [false, true] : [false]).map((stripped) => ({
          title: `${boss} ${index + 1} ${name}${stripped ? ", no parts" : ""}: ${proof}`,
          attack: index + 1,
          proof,
          faults: () => faultsOf({ boss, attack: index + 1, stripped, seed }),
        })),
      ),
    ),
  );
