/** Draws a batch's quads in Kaboom's GL context. */
import type { Texture } from "kaboom";
import { BATCH_QUADS, type DrawQuads, WORDS_A_QUAD } from "./batch.ts";
import { CAMERA_SHADER, cameraUniform } from "./camera.ts";
import { OPACITY_STEPS } from "./paint.ts";
import { attach, link, SLOTS } from "./program.ts";

const CORNER_BYTES = WORDS_A_QUAD;
const TWO_TRIANGLES = [0, 1, 2, 2, 1, 3];

const vertexShader = ({ width, height }: Texture): string => `${CAMERA_SHADER}
attribute vec2 place, texel;
attribute vec4 paint;
varying vec2 uv;
varying vec4 colour;
varying float mode;
void main() {
  mode = floor(paint.a / 16.);
  colour = vec4(paint.bgr / 255., (paint.a - mode * 16.) / ${OPACITY_STEPS}.);
  uv = texel / vec2(${width}, ${height});
  gl_Position = project(place);
}`;

// The result is premultiplied, so a glow (additive blending) is a colour with an alpha of 0.
const FRAGMENT_SHADER = `
precision highp float;
uniform sampler2D atlas;
varying vec2 uv;
varying vec4 colour;
varying float mode;
void main() {
  vec4 picture = texture2D(atlas, uv);
  float cover = picture.a * colour.a;
  vec3 lit = abs(mode - 1.) < .5 ? colour.rgb : colour.rgb * picture.rgb;
  if (mode > 2.5) {
    float light = max(picture.r, max(picture.g, picture.b)) + picture.g;
    lit = mix(colour.rgb * min(light, 1.), vec3(1.), max(light - 1.3, 0.));
  }
  gl_FragColor = vec4(lit * cover, abs(mode - 2.) < .5 ? 0. : cover);
}`;

export function createQuadRenderer(gl: WebGLRenderingContext, atlas: Texture): DrawQuads {
  const program = link(gl, vertexShader(atlas), FRAGMENT_SHADER, "atlas");
  attach(gl, "atlas", atlas.glTex);
  const setCamera = cameraUniform(gl, program);
  const corners = gl.createBuffer();
  const triangles = gl.createBuffer();
  const order = new Uint16Array(BATCH_QUADS * 6).map(
    (_, index) => Math.floor(index / 6) * 4 + (TWO_TRIANGLES[index % 6] as number),
  );
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, triangles);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, order, gl.STATIC_DRAW);
  gl.bindBuffer(gl.ARRAY_BUFFER, corners);
  gl.vertexAttribPointer(SLOTS.place, 2, gl.SHORT, false, CORNER_BYTES, 0);
  gl.vertexAttribPointer(SLOTS.texel, 2, gl.SHORT, false, CORNER_BYTES, 4);
  gl.vertexAttribPointer(SLOTS.paint, 4, gl.UNSIGNED_BYTE, false, CORNER_BYTES, 8);
  for (const slot of [SLOTS.place, SLOTS.texel, SLOTS.paint]) gl.enableVertexAttribArray(slot);

  // Kaboom binds its own program and buffers before each draw.
  return (words, camera) => {
    gl.useProgram(program);
    setCamera(camera);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, triangles);
    gl.bindBuffer(gl.ARRAY_BUFFER, corners);
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, (words.length / WORDS_A_QUAD) * 6, gl.UNSIGNED_SHORT, 0);
  };
}
