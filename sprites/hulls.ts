/** Which spare hulls there are, for each layer. art/hulls.ts has their models. */
export const HULL_STYLES = { air: ["swept", "delta", "booms"], land: ["land"], water: ["water"] } as const;

/** Widths in px. An aircraft between the first two has one of the hulls in bred.ts. */
export const HULL_SPANS = { air: [16, 38, 64, 100], land: [20, 40], water: [20, 44] };

export type HullStyle = (typeof HULL_STYLES)[keyof typeof HULL_STYLES][number];

export const hullName = (style: HullStyle, span: number): string => `hull-${style}-${span}`;
