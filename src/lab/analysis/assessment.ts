/** All that "Rate it" finds out: the pilots' verdict, and the audit. */
import type { OwnPilot } from "../../pilots/index.ts";
import type { Content, World } from "../../sim/internal.ts";
import { auditFlight, auditWithOracle } from "../../testing/audit/audit.ts";
import type { OracleFlight } from "../../testing/audit/oracle.ts";
import type { AuditReport } from "../../testing/audit/report.ts";
import { type Setup, startWorld, withSeed } from "../../testing/plan.ts";
import { ratePilots } from "../../testing/rate.ts";
import type { Rating } from "../../testing/rating.ts";

/** It is filled in a step at a time, so that the quick answers need not wait for the oracle. */
export interface Assessment {
  step: "pilots" | "flaws" | "oracle" | "done";
  /** How far that step has got, from 0 to 1. */
  share: number;
  /** Only for a wave: the verdicts are not made for anything longer. */
  rating?: Pick<Rating, "verdict" | "pilots">;
  flaws?: Pick<AuditReport, "heatMap" | "safeSpots" | "exploits" | "nearest">;
  oracle?: OracleFlight;
}

/** Reports each change, and progress at each whole percent. */
export function assess(
  setup: Setup,
  content: Content,
  own: readonly OwnPilot[],
  report: (change: Partial<Assessment>) => void,
): void {
  function begin(step: Assessment["step"]): (share: number) => void {
    let sent = 0;
    report({ step, share: 0 });
    return (share) => {
      if (share < sent + 0.01) return;
      sent = share;
      report({ share });
    };
  }

  if (setup.world.scene) {
    const worldFor = (flight: number): World =>
      startWorld({ ...withSeed(setup, (setup.world.seed + flight) >>> 0), durable: true }, content);
    report({ rating: ratePilots(worldFor, begin("pilots"), own) });
  }
  const { heatMap, safeSpots, exploits, nearest } = auditFlight(
    setup,
    content,
    { checks: ["safeSpots", "exploits"] },
    begin("flaws"),
  );
  report({ flaws: { heatMap, safeSpots, exploits, nearest } });
  report({ oracle: auditWithOracle(setup, content, begin("oracle")), step: "done" });
}
