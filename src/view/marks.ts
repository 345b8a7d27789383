/** The plane's equipment says what it shows, as marks. Each layer of the picture draws those that belong on it. */
import type { Mark } from "../sim/internal.ts";
import type { DrawContext } from "./context.ts";

export type MarkOf<Type extends Mark["type"]> = Mark & { type: Type };

export type MarkPainters<Marks extends Mark> = {
  [Type in Marks["type"]]: (context: DrawContext, mark: MarkOf<Type>) => void;
};

type Painter = (context: DrawContext, mark: Mark) => void;

export function paintMarks(context: DrawContext, painters: Partial<MarkPainters<Mark>>): void {
  for (const mark of context.marks) (painters as Record<string, Painter>)[mark.type]?.(context, mark);
}
