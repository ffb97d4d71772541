import { lookSchema } from "../../match/look.ts";

const ICON_PIXELS = 96;
export const MAX_IMAGE_MEGABYTES = 20;

/** Only the pixels are kept, so nothing else in the file reaches anyone. */
export async function drawIcon(file: Blob): Promise<string> {
  if (file.size > MAX_IMAGE_MEGABYTES * 1e6) throw new RangeError("The picture is too large.");
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const canvas = Object.assign(document.createElement("canvas"), { width: ICON_PIXELS, height: ICON_PIXELS });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  // A portrait's face is at its top.
  context.drawImage(picture, (picture.width - side) / 2, 0, side, side, 0, 0, ICON_PIXELS, ICON_PIXELS);
  return lookSchema.shape.icon.unwrap().parse(canvas.toDataURL("image/webp", 0.85));
}
