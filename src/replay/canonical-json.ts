const withSortedKeys = (_: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON that is the same for equal data, whatever the order of its keys. */
export const canonicalJson = (data: unknown): string => JSON.stringify(data, withSortedKeys);
