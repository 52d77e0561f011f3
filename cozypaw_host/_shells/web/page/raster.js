// Turns an image, as images.js describes it, into pixels.

const scratch = document.createElement("canvas");

export const asBitmap = (description) => drawn(description, () => createImageBitmap(scratch));

export const asPng = (description) =>
  drawn(description, () => new Promise((done) => scratch.toBlob(done)));

// Through a canvas, since an SVG image would be drawn from its curves in every frame.
async function drawn({ svg, file, place = [0, 0], width, height, veil }, take) {
  const picture = new Image();
  picture.src = file ?? URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror }));
    if (svg?.includes("data:")) await embeddedBitmapsLoaded();
    Object.assign(scratch, { width, height });
    const context = scratch.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, ...place);
    if (veil) {
      // The night, on the picture's own pixels alone. Setting the size resets this.
      Object.assign(context, { globalCompositeOperation: "source-atop", fillStyle: `rgba(${veil})` });
      context.fillRect(0, 0, width, height);
    }
    return take();
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}

/**
 * WebKit can report an SVG as loaded before the bitmaps in it are, and draws it without them.
 * It reads all data addresses in order, so they have loaded once a later, new one is answered.
 */
function embeddedBitmapsLoaded() {
  const src = `data:,${Math.random()}`; // No picture, so the answer is the error event.
  return new Promise((onerror) => Object.assign(new Image(), { onerror, src }));
}
