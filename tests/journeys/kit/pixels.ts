/** The colours in a rectangle of a picture, as [red, green, blue]. */
export function coloursIn({ data, width, channels }, { left, top, right, bottom }) {
  const colours = [];
  for (let y = Math.ceil(top); y < Math.floor(bottom); y++)
    for (let x = Math.ceil(left); x < Math.floor(right); x++)
      colours.push([...data.subarray((y * width + x) * channels).slice(0, 3)]);
  return colours;
}
