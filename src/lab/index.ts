/** The lab's entry point, loaded on demand. It implements `LabModule` in src/ui. */
import "./styles/index.css";

export { Lab } from "./screens/lab.tsx";
export { Nemesis } from "./screens/nemesis.tsx";
export { Replay } from "./screens/replay.tsx";
export { Xray } from "./xray/xray.tsx";
