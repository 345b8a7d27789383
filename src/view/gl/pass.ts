/** Runs a fragment shader over the whole field, in three GL calls where a quad of Kaboom's takes over twenty. */
import type { KaboomCtx, Texture } from "kaboom";
import { HEIGHT, WIDTH } from "../../sim/internal.ts";
import { CAMERA_SHADER, cameraUniform } from "./camera.ts";
import { attach, link, SLOTS } from "./program.ts";

export interface PassShader<Input extends string> {
  /** The names of the floats that each draw passes to the shader. */
  inputs: readonly Input[];
  /**
   * GLSL with a `main` that writes a premultiplied colour. It can use its inputs by name, the sampler `sheet`,
   * and `fieldPixel()`: the centre of the pixel being drawn, from the field's top left.
   */
  source: string;
}

export type Pass<Input extends string> = (inputs: Record<Input, number>) => void;

const VERTEX_SHADER = `${CAMERA_SHADER}
attribute vec2 corner;
varying vec2 place;
void main() {
  place = corner;
  gl_Position = project(corner);
}`;

/** One triangle, in px, that reaches past every edge even when the camera has moved. */
const CORNERS = new Float32Array([-512, -512, 2048, -512, -512, 2048]);

/** The inputs travel as one array, so that setting them all is one GL call. Beyond the field, its edge repeats. */
const fragmentShader = ({ inputs, source }: PassShader<string>): string => `
precision highp float;
uniform sampler2D sheet;
uniform float inputs[${inputs.length}];
${inputs.map((name, index) => `#define ${name} inputs[${index}]`).join("\n")}
varying vec2 place;
vec2 fieldPixel() {
  return clamp(floor(place), vec2(0), vec2(${WIDTH - 1}, ${HEIGHT - 1})) + .5;
}
${source}`;

/** Returns a maker of passes that all sample one texture. */
export function passesOver(
  k: KaboomCtx,
  gl: WebGLRenderingContext,
  sheet: Texture,
): <Input extends string>(shader: PassShader<Input>) => Pass<Input> {
  attach(gl, "sheet", sheet.glTex);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, CORNERS, gl.STATIC_DRAW);
  gl.vertexAttribPointer(SLOTS.corner, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(SLOTS.corner);

  return (shader) => {
    const program = link(gl, VERTEX_SHADER, fragmentShader(shader), "sheet");
    const location = gl.getUniformLocation(program, "inputs");
    const setCamera = cameraUniform(gl, program);
    return (inputs) => {
      k.flush();
      gl.useProgram(program);
      setCamera(k.camTransform());
      gl.uniform1fv(
        location,
        shader.inputs.map((name) => inputs[name]),
      );
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    };
  };
}
