// Without this file, Vitest would use the config of a folder that this project is inside.
export default {};
