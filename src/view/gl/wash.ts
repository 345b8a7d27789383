/** Runs a fragment shader over the whole field, in three GL calls where a quad of Kaboom's takes over twenty. */
import { link, SLOTS } from "./program.ts";

const VERTEX_SHADER = `
attribute vec2 corner;
void main() {
  gl_Position = vec4(corner, 0, 1);
}`;

/** One triangle that reaches past every edge. */
const CORNERS = new Float32Array([-1, -1, 3, -1, -1, 3]);

/** The shader samples `sheet`, is given the numbers of each call in `uniform vec4 given[2]`, and premultiplies. */
export function createWash(gl: WebGLRenderingContext, fragmentShader: string): (given: number[]) => void {
  const program = link(gl, VERTEX_SHADER, fragmentShader, "sheet");
  const location = gl.getUniformLocation(program, "given");
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, CORNERS, gl.STATIC_DRAW);
  gl.vertexAttribPointer(SLOTS.corner, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(SLOTS.corner);
  const values = new Float32Array(8);

  return (given) => {
    values.set(given);
    gl.useProgram(program);
    gl.uniform4fv(location, values);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}
