/** Applies Kaboom's camera in our own shaders. */
import type { Mat4 } from "kaboom";
import { HEIGHT, type Point, WIDTH } from "../../sim/internal.ts";

export type Camera = Pick<Mat4, "m">;

export const NO_CAMERA: Camera = { m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] };

export const isSameCamera = (a: Camera, b: Camera): boolean =>
  a === b || a.m.every((value, index) => value === b.m[index]);

/** How far a camera shifts the picture, if it does no more than that and keeps to whole pixels. */
export function shiftOf({ m }: Camera): Point | undefined {
  const x = m[12] as number;
  const y = m[13] as number;
  const isShift = m[0] === 1 && m[1] === 0 && m[4] === 0 && m[5] === 1;
  return isShift && Number.isInteger(x) && Number.isInteger(y) ? { x: x | 0, y: y | 0 } : undefined;
}

/** For a vertex shader: `project` turns a point on the field, in px, into a `gl_Position`. */
export const CAMERA_SHADER = `
uniform mat4 camera;
vec4 project(vec2 point) {
  return vec4((camera * vec4(point, 0, 1)).xy / vec2(${WIDTH / 2}, ${-HEIGHT / 2}) + vec2(-1, 1), 0, 1);
}`;

/** Returns a setter for a program's camera, to call while the program is in use. It skips the GL call if it can. */
export function cameraUniform(gl: WebGLRenderingContext, program: WebGLProgram): (camera: Camera) => void {
  const location = gl.getUniformLocation(program, "camera");
  let current: Camera | undefined;
  return (camera) => {
    if (!current || !isSameCamera(camera, current)) gl.uniformMatrix4fv(location, false, camera.m);
    current = camera;
  };
}
