/** Draws a batch's quads in Kaboom's GL context, and leaves that context as Kaboom expects to find it. */
import { HEIGHT, WIDTH } from "../../sim/field.ts";
import { BATCH_QUADS, WORDS_A_QUAD } from "./batch.ts";
import { OPACITY_STEPS } from "./paint.ts";

/** Kaboom points attribute slots 0 to 2 at its buffer once, and trusts them to stay so. */
const FIRST_SLOT = 3;
const ATTRIBUTES = ["place", "texel", "paint"];
const CORNER_BYTES = WORDS_A_QUAD;
const TWO_TRIANGLES = [0, 1, 2, 2, 1, 3];

const vertexShader = ({ width, height }: HTMLImageElement): string => `
attribute vec2 place, texel;
attribute vec4 paint;
varying vec2 uv;
varying vec4 colour;
varying float mode;
void main() {
  mode = floor(paint.a / 16.);
  colour = vec4(paint.bgr / 255., (paint.a - mode * 16.) / ${OPACITY_STEPS}.);
  uv = texel / vec2(${width}, ${height});
  gl_Position = vec4(place / vec2(${WIDTH / 2}, ${-HEIGHT / 2}) + vec2(-1, 1), 0, 1);
}`;

// The result is premultiplied, so a glow is only a colour that claims to cover nothing.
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
  gl_FragColor = vec4(lit * cover, mode > 1.5 ? 0. : cover);
}`;

export function createQuadRenderer(
  gl: WebGLRenderingContext,
  atlas: HTMLImageElement,
): (words: Int32Array) => void {
  const program = link(gl, vertexShader(atlas));
  const texture = upload(gl, atlas);
  const corners = gl.createBuffer();
  const triangles = gl.createBuffer();
  const order = new Uint16Array(BATCH_QUADS * 6).map(
    (_, index) => Math.floor(index / 6) * 4 + (TWO_TRIANGLES[index % 6] as number),
  );
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, triangles);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, order, gl.STATIC_DRAW);
  gl.bindBuffer(gl.ARRAY_BUFFER, corners);
  gl.vertexAttribPointer(FIRST_SLOT, 2, gl.SHORT, false, CORNER_BYTES, 0);
  gl.vertexAttribPointer(FIRST_SLOT + 1, 2, gl.SHORT, false, CORNER_BYTES, 4);
  gl.vertexAttribPointer(FIRST_SLOT + 2, 4, gl.UNSIGNED_BYTE, false, CORNER_BYTES, 8);
  for (const index of ATTRIBUTES.keys()) gl.enableVertexAttribArray(FIRST_SLOT + index);

  // Kaboom binds its own program, texture and buffers before each draw, but sets its blending only once.
  return (words) => {
    gl.useProgram(program);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, triangles);
    gl.bindBuffer(gl.ARRAY_BUFFER, corners);
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.drawElements(gl.TRIANGLES, (words.length / WORDS_A_QUAD) * 6, gl.UNSIGNED_SHORT, 0);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  };
}

function link(gl: WebGLRenderingContext, vertexSource: string): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexSource],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  for (const [index, name] of ATTRIBUTES.entries()) gl.bindAttribLocation(program, FIRST_SLOT + index, name);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`The sprite shader did not link: ${gl.getProgramInfoLog(program)}`);
  }
  return program;
}

function upload(gl: WebGLRenderingContext, image: HTMLImageElement): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
