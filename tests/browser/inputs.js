// What the tests bring to the page.

import { zipSync } from "fflate";

export const WORDS = "ant bee cow deer eel fox goat";
export const lines = (words) => words.replaceAll(" ", "\n");

/** A star of its own shape and colour for each number. It also holds a script, which must not run. */
export function star(number) {
  const corners = 3 + (number % 7);
  const point = (_, at) => {
    const [radius, angle] = [at % 2 ? 22 : 50, (at * Math.PI) / corners];
    return `${50 + radius * Math.sin(angle)},${50 - radius * Math.cos(angle)}`;
  };
  const points = Array.from({ length: corners * 2 }, point).join(" ");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><script>alert(1)</script><polygon fill="hsl(${number * 47}, 80%, 35%)" points="${points}"/></svg>`;
}

export const stars = (count, folder = "") =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `${folder}s${String(at).padStart(2, "0")}.svg`,
      star(at),
    ]),
  );

/** A JPEG of patches with finer patches and grain over them, which compresses as a photo does. */
export async function photo(page, number, width = 640) {
  const text = await page.evaluate(
    async ([number, width]) => {
      const height = (width * 3) / 4;
      const canvas = new OffscreenCanvas(width, height);
      const context = canvas.getContext("2d");
      let seed = number + 1;
      const noise = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24;
      for (const [cells, alpha] of [
        [5, 1],
        [60, 0.3],
        [400, 0.2],
        [width / 2, 0.12],
      ]) {
        const layer = new ImageData(cells, Math.ceil(cells * 0.75));
        for (let at = 0; at < layer.data.length; at += 1)
          layer.data[at] = at % 4 === 3 ? 255 : noise();
        context.globalAlpha = alpha;
        context.drawImage(await createImageBitmap(layer), 0, 0, width, height);
      }
      const reader = new FileReader();
      reader.readAsDataURL(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }));
      await new Promise((resolve) => (reader.onload = resolve));
      return reader.result.split(",")[1];
    },
    [number, width],
  );
  return Buffer.from(text, "base64");
}

/** The cards of a deck of 13, as lines. */
export const THIRTEEN = Array.from({ length: 13 }, (_, card) =>
  [0, 1, 3, 9].map((step) => `w${(card + step) % 13}`).join(", "),
);

/** A ZIP of `files`, by their names. */
export const zipped = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]),
    ),
  );
