// The dialog that an upload is shown in. Whatever a board or a cart says goes into it as text.
import "./sheet.css";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const say = (...parts: (Node | string)[]): HTMLElement => element("p", {}, ...parts);
export const alarm = (text: string): HTMLElement => element("p", { role: "alert" }, text);
export const command = (text: string): HTMLElement => element("code", {}, text);
export const button = (label: string, onclick: () => unknown): HTMLElement => element("button", { onclick }, label);
export const bullets = (items: (Node | string)[], className = ""): HTMLElement =>
  element("ul", { className }, ...items.map((item) => element("li", {}, item)));

export class Sheet {
  readonly #body = element("div", { ariaLive: "polite" });
  readonly #dialog: HTMLDialogElement;

  constructor(title: string) {
    const close = button("Close", () => this.#dialog.close());
    this.#dialog = element(
      "dialog",
      { className: "board-sheet", ariaLabel: title },
      element("h1", {}, title),
      this.#body,
      close,
    );
    // The game would take Tab, Space and Enter for itself.
    this.#dialog.addEventListener("keydown", (event) => event.stopPropagation());
    document.body.append(this.#dialog);
  }

  open(): void {
    this.#dialog.showModal();
  }

  show(...parts: Node[]): void {
    this.#body.replaceChildren(...parts);
    // Below a long list, the button would scroll the message out of sight.
    this.#body.querySelector("button")?.focus({ preventScroll: true });
    this.#dialog.scrollTop = 0;
  }

  /** Shows these, and a button for each choice. Resolves to the label that was pressed, or to undefined on closing. */
  ask(parts: Node[], labels: string[]): Promise<string | undefined> {
    return new Promise((answer) => {
      this.show(...parts, ...labels.map((label) => button(label, () => answer(label))));
      this.#dialog.onclose = (): void => answer(undefined);
      if (!this.#dialog.open) answer(undefined);
    });
  }
}
