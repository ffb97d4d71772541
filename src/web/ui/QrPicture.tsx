import { renderSVG } from "uqr";

/** The standard's quiet zone, in modules. */
const BORDER = 4;

/** Black on white in either theme, since not every camera reads an inverted code. */
export default function QrPicture({ text, label }: { readonly text: string; readonly label: string }) {
  const svg = renderSVG(text, { ecc: "M", border: BORDER });
  return <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} />;
}
