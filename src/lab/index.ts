/** All that the game takes from the lab. It is loaded when one of these is first wanted. */
import "./styles/index.css";

export { Lab } from "./lab.tsx";
export { Replay } from "./watch.tsx";
export { Xray } from "./xray/xray.tsx";
