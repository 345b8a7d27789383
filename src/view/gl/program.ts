/**
 * Our own shaders share Kaboom's GL context. A GL call costs as much as dozens of sprites, so the batch and the
 * full-screen passes have attribute slots and texture units of their own, set only once.
 * Kaboom uses slots 0 to 2 and unit 0.
 */
export const SLOTS = { place: 3, texel: 4, paint: 5, corner: 6 };
const UNITS = { atlas: 1, sheet: 2 };

type Sampler = keyof typeof UNITS;

/** Links a program, and leaves it in use. */
export function link(
  gl: WebGLRenderingContext,
  vertexSource: string,
  fragmentSource: string,
  sampler: Sampler,
): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexSource],
    [gl.FRAGMENT_SHADER, fragmentSource],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  for (const [name, slot] of Object.entries(SLOTS)) gl.bindAttribLocation(program, slot, name);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`A shader of the ${sampler} did not link: ${gl.getProgramInfoLog(program)}`);
  }
  gl.useProgram(program);
  gl.uniform1i(gl.getUniformLocation(program, sampler), UNITS[sampler]);
  return program;
}

/** Binds a texture to a sampler's unit, where it stays. */
export function attach(gl: WebGLRenderingContext, sampler: Sampler, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE0 + UNITS[sampler]);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.activeTexture(gl.TEXTURE0);
}
