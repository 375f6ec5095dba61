export function find(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector)
  if (!element) throw new Error(`The page has no ${selector}.`)
  return element
}

/** Makes an element. A string among its children is text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  element.append(...children)
  return element
}

/** Leaves an element alone if it would look the same, so that polling disturbs no selection or screen reader. */
export function fill(selector: string, ...children: (Node | string)[]): void {
  const [element, draft] = [find(selector), make('div', {}, ...children)]
  if (element.innerHTML !== draft.innerHTML) element.replaceChildren(...draft.childNodes)
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`
}
