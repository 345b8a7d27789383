/** Matchers that take the result of `audit`, or audit a subject themselves. */
import { expect, type MatcherResult } from "vitest";
import { isObject } from "../../sim/internal.ts";
import { type Audit, type AuditOptions, audit, type Flyable } from "../audit/index.ts";
import { CHECKS } from "../audit/settings.ts";
import { auditText, beatableText, exploitsText, type Linker, safeSpotsText } from "../audit/text.ts";
import type { Subject } from "../subject.ts";
import { currentTest } from "./current-test.ts";
import { save, shortLink } from "./files.ts";

declare module "vitest" {
  // biome-ignore lint/suspicious/noExplicitAny: it must match Vitest's own declaration
  interface Matchers<T = any> {
    /** It is beatable, and has no safe spot and no exploit. */
    toPassAudit(options?: AuditOptions): T;
    toBeBeatable(options?: AuditOptions): T;
    toHaveNoSafeSpots(options?: AuditOptions): T;
    toHaveNoExploits(options?: AuditOptions): T;
  }
}

type Check = (typeof CHECKS)[number];

const WAS_MADE: Record<Check, (found: Audit) => boolean> = {
  beatable: ({ oracle }) => oracle !== null,
  safeSpots: ({ heatMap }) => heatMap.length > 0,
  exploits: ({ exploits, nearest }) => exploits.length + nearest.length > 0,
};

function auditOf(received: unknown, options: AuditOptions | undefined, check?: Check): Audit {
  const isAudit = isObject(received) && "heatMap" in received;
  if (isAudit && options) throw new TypeError("This audit is already made, so give its options to audit()");
  const found = isAudit
    ? (received as unknown as Audit)
    : audit(received as Subject, { checks: check ? [check] : CHECKS, ...options });
  if (check && !WAS_MADE[check](found)) throw new TypeError(`This audit did not check ${check}`);
  return found;
}

const matcher =
  (wish: string, holds: (found: Audit) => boolean, text: typeof beatableText<Flyable>, check?: Check) =>
  (received: unknown, options?: AuditOptions): MatcherResult => {
    const found = auditOf(received, options, check);
    const pass = holds(found);
    function message(): string {
      const test = currentTest();
      const link: Linker<Flyable> = (finding) => (test ? shortLink(test, finding.link()) : finding.link());
      const plot =
        test && found.heatMap.length > 0 ? `\n\nPlot: ${save(test, "svg", found.plot(test.name))}` : "";
      return `expected it ${pass ? "not " : ""}to ${wish}\n\n${text(found, link)}${plot}\n`;
    }
    return { pass, message };
  };

expect.extend({
  toPassAudit: matcher("pass the audit", ({ passed }) => passed, auditText),
  toBeBeatable: matcher("be beatable", ({ beatable }) => beatable, beatableText, "beatable"),
  toHaveNoSafeSpots: matcher(
    "have no safe spots",
    (found) => found.safeSpots.length === 0,
    safeSpotsText,
    "safeSpots",
  ),
  toHaveNoExploits: matcher(
    "have no exploits",
    (found) => found.exploits.length === 0,
    exploitsText,
    "exploits",
  ),
});
