import { Component, createRef, type ReactNode } from "react";

/**
 * Keeps its content still on the screen, once that is what is being read, when the stage above it changes height.
 * A browser's own scroll anchoring would hold on to the stage's last visible sliver instead.
 */
export class HoldPlace extends Component<{ readonly className?: string; readonly children: ReactNode }> {
  readonly #element = createRef<HTMLDivElement>();

  #top(): number {
    return this.#element.current?.getBoundingClientRect().top ?? 0;
  }

  // No hook can measure before the page changes.
  override getSnapshotBeforeUpdate(): number | null {
    const top = this.#top();
    return scrollY > 0 && top < innerHeight / 3 ? top : null;
  }

  override componentDidUpdate(_props: unknown, _state: unknown, top: number | null): void {
    const shift = top === null ? 0 : this.#top() - top;
    if (shift !== 0) scrollBy(0, shift);
  }

  override render(): ReactNode {
    return (
      <div ref={this.#element} className={this.props.className}>
        {this.props.children}
      </div>
    );
  }
}
