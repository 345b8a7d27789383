/** Behaviour trees, whose leaves are behaviours and conditions. A tree is a behaviour itself. */
export { parallel, selector, sequence } from "../tree/composites.ts";
export {
  branch,
  cooldown,
  during,
  invert,
  loop,
  once,
  optional,
  repeat,
  retry,
  timeout,
  until,
  wait,
} from "../tree/decorators.ts";
