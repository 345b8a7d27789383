/**
 * A browser that translates the page swaps its text nodes for nodes of its own, and Preact goes on updating the
 * detached originals. So after each render, an element whose text has changed gets Preact's nodes back, and the
 * browser translates them afresh. Text that has not changed keeps its translation.
 */
import { options } from "preact";

/** Preact's rendered tree, by the short names that its own add-ons use. */
interface Rendered {
  type: unknown;
  /** Parent. */
  __: Rendered | null;
  /** Children. */
  __k: (Rendered | null)[] | null;
  /** The element or text node. */
  __e: ChildNode;
}

const isComponent = ({ type }: Rendered): boolean => typeof type === "function";

/** The children that are elements or text, looking through components. */
const childrenOf = (parent: Rendered): Rendered[] =>
  (parent.__k ?? []).flatMap((child) => (!child ? [] : isComponent(child) ? childrenOf(child) : [child]));

/** The text as Preact last wrote it, whatever the page now shows. */
const textOf = (node: Rendered): string =>
  node.__e instanceof Text ? node.__e.data : childrenOf(node).map(textOf).join("");

/** Leaves in place the nodes that are already right, since moving one would take away its focus. */
function restoreChildren(element: Node, nodes: ChildNode[]): void {
  for (const child of [...element.childNodes]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, at) => {
    if (element.childNodes[at] !== node) element.insertBefore(node, element.childNodes[at] ?? null);
  });
}

/** Call once, before the first render. */
export function surviveTranslation(): void {
  /** For each element with text of its own, what its children said at the last render. */
  const lastText = new WeakMap<Node, string>();
  let root: Rendered;
  // A signal that is used as text writes to its node with no render.
  const writes = new MutationObserver((records) => {
    if (records.some(({ target }) => !target.isConnected)) sync(root);
  });

  function sync(parent: Rendered): void {
    const children = childrenOf(parent);
    children.forEach(sync);
    if (typeof parent.type !== "string") return;

    const element = parent.__e;
    const nodes = children.map(({ __e }) => __e);
    const texts = nodes.filter((node) => node instanceof Text);
    if (texts.length === 0 && !lastText.has(element)) return;
    const text = children.map(textOf).join("\n");
    if (text === lastText.get(element)) return;
    lastText.set(element, text);
    restoreChildren(element, nodes);
    for (const node of texts) writes.observe(node, { characterData: true });
  }

  const hooks = options as { __c?(committed: Rendered, queue: unknown): void };
  const next = hooks.__c;
  hooks.__c = (committed, queue) => {
    if (!committed.__) root = committed;
    let host = committed;
    while (isComponent(host) && host.__) host = host.__;
    sync(host);
    next?.(committed, queue);
  };
}
