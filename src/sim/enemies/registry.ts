export { kindOf } from "../built-in.ts";
