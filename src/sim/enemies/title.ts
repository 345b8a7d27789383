/** The title of a kind that is given none. `npm run messages` collects it too. */
export const defaultTitle = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());
