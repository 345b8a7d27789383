/** Debian's SpiderMonkey shell is older than these methods, which every supported browser has. */
const METHODS = {
  toReversed() {
    return [...this].reverse();
  },
  toSorted(compare) {
    return [...this].sort(compare);
  },
  findLast(matches) {
    return this.toReversed().find(matches);
  },
};

for (const [name, value] of Object.entries(METHODS))
  if (!(name in [])) Object.defineProperty(Array.prototype, name, { value });
