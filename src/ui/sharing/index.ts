import "./styles.css";

export { Daily } from "./daily.tsx";
export { Replays } from "./replays.tsx";
export { ShareRun } from "./share.tsx";
