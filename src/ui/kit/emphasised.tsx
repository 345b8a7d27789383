import type { VNode } from "preact";

/** What stands between asterisks is picked out. */
export const Emphasised = ({ text }: { text: string }): VNode => (
  <>{text.split("*").map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</>
);
