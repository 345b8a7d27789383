import { expect, test } from "vitest";
import { isBoss, KINDS } from "../../../src/sim/internal.ts";
import { destroyBoss } from "../../../src/view/effects/deaths.ts";
import { createEffects } from "../../../src/view/effects/effects.ts";
import { createScreenEffects } from "../../../src/view/effects/screen.ts";
import { PLAIN } from "../../../src/view/gl/paint.ts";

test.each(Object.entries(KINDS).filter(([, kind]) => isBoss(kind)))(
  "%s keeps its colours while it burns",
  (_, kind) => {
    const effects = createEffects(createScreenEffects());
    destroyBoss(effects, kind, kind.attacks.length, { x: 120, y: 100 });
    const paints = [];
    const batch = { sprite: (_frame, _x, _y, paint) => paints.push(paint) };
    effects.wrecks.draw({ batch, time: effects.now + 5, display: {} });
    expect(paints[0]).toBe(PLAIN);
  },
);
