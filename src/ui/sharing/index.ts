import "./styles.css";

export { Daily } from "./daily.tsx";
export { Open } from "./open.tsx";
export { ReplayScreen, Replays } from "./replays.tsx";
export { RivalFilePage } from "./rival-file.tsx";
export { ShareRun } from "./share.tsx";
