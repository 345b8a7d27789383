/** Runs a fragment shader over the whole field, in three GL calls where a quad of Kaboom's takes over twenty. */
import { attach, link, SLOTS } from "./program.ts";

type Wash = (given: number[]) => void;

const VERTEX_SHADER = `
attribute vec2 corner;
void main() {
  gl_Position = vec4(corner, 0, 1);
}`;

/** One triangle that reaches past every edge. */
const CORNERS = new Float32Array([-1, -1, 3, -1, -1, 3]);

/** Each shader samples `sheet`, gets the numbers of a call in the float array `given`, and premultiplies. */
export function washesOver(gl: WebGLRenderingContext, sheet: WebGLTexture): (fragmentShader: string) => Wash {
  attach(gl, "sheet", sheet);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, CORNERS, gl.STATIC_DRAW);
  gl.vertexAttribPointer(SLOTS.corner, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(SLOTS.corner);

  return (fragmentShader) => {
    const program = link(gl, VERTEX_SHADER, fragmentShader, "sheet");
    const location = gl.getUniformLocation(program, "given");
    return (given) => {
      gl.useProgram(program);
      gl.uniform1fv(location, given);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    };
  };
}
