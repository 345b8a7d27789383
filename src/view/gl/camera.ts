/** Applies Kaboom's camera in our own shaders. */
import type { Mat4 } from "kaboom";
import { HEIGHT, WIDTH } from "../../sim/internal.ts";

export type Camera = Pick<Mat4, "m">;

export const NO_CAMERA: Camera = { m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] };

export const isSameCamera = (a: Camera, b: Camera): boolean =>
  a === b || a.m.every((value, index) => value === b.m[index]);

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
