// Turns an image, as images.js describes it, into pixels.

const scratch = document.createElement("canvas");

export const asBitmap = (description) => drawn(description, () => createImageBitmap(scratch));

export const asPng = (description) =>
  drawn(description, () => new Promise((done) => scratch.toBlob(done)));

// Through a canvas, since an SVG image would be drawn from its curves in every frame.
async function drawn({ svg, file, place = [0, 0], width, height }, take) {
  const picture = new Image();
  picture.src = file ?? URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror }));
    Object.assign(scratch, { width, height });
    const context = scratch.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, ...place);
    return take();
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}
