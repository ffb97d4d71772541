import type { ComponentProps } from "react";
import { createPortal } from "react-dom";
import { Dialog } from "../../../web/ui/Dialog.tsx";

/** A dialog that lies outside the form that opens it, so that its controls and its own form stay its own. */
export const Overlay = (props: ComponentProps<typeof Dialog>) => createPortal(<Dialog {...props} />, document.body);
