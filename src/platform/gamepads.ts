let latest: Gamepad[] = [];

/** Asks for the gamepads that are plugged in. */
export function pollGamepads(): Gamepad[] {
  try {
    latest = navigator.getGamepads().filter((pad): pad is Gamepad => !!pad && pad.connected !== false);
  } catch {
    // The method may be missing over plain HTTP, and throws where a permissions policy forbids it.
    latest = [];
  }
  return latest;
}

/** What the last poll found. */
export const polledGamepads = (): Gamepad[] => latest;
