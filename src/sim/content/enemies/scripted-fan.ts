import { type Behaviour, guns, type Parameter, patterns, type Step } from "../../ai/index.ts";

const { fire, pattern, repeat, set, wait } = patterns;

type Settings = Omit<NonNullable<Parameters<typeof guns.fan>[0]>, "aim" | "bullet">;

/** Three even rolls add up to nearly a bell curve, and this one's deviation is that of a plain gun's aim. */
const AIM_ERROR = "60 * (1 - $accuracy) * ($rand + $rand + $rand - 1.5)";

/**
 * `guns.fan`, with its parameters, for bullets that have a script.
 * The script can read them, and `$offset`: how many degrees off the line to the player its bullet was fired.
 */
export const scriptedFan = (does: Step[], settings: Settings): Behaviour =>
  guns.pattern(
    pattern([
      set("middle", AIM_ERROR),
      repeat("$beats", [
        set("offset", "$middle - $spacing * ($bullets - 1) / 2"),
        repeat("$bullets", [
          fire({ aim: "$offset", speed: "$bulletSpeed", does }),
          set("offset", "$offset + $spacing"),
        ]),
        set("middle", "$middle + $side * $twist"),
        wait("$beatDelay"),
      ]),
    ]),
    { name: "fan", parameters: guns.fan().parameters as Record<keyof Settings, Parameter>, ...settings },
  );
