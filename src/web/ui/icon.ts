import { lookSchema, MAX_ICON_LENGTH } from "../../match/look.ts";

/** 64 px on a 3× screen. */
const ICON_PIXELS = 192;
export const MAX_IMAGE_MEGABYTES = 20;

/** The last fits even pure noise. */
const JPEG_QUALITIES = [0.88, 0.75, 0.6, 0.4];

/** Safari answers a request for WebP with a PNG, which fits only flat art. Anything else becomes a JPEG. */
function encode(context: CanvasRenderingContext2D): string | undefined {
  const fits = (url: string) => url.length <= MAX_ICON_LENGTH;
  const best = context.canvas.toDataURL("image/webp", 0.85);
  if (fits(best)) return best;
  // JPEG would turn a transparent background black.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, ICON_PIXELS, ICON_PIXELS);
  return JPEG_QUALITIES.map((quality) => context.canvas.toDataURL("image/jpeg", quality)).find(fits);
}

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
  picture.close();
  return lookSchema.shape.icon.unwrap().parse(encode(context));
}
