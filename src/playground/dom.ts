export type Child = Node | string | false | undefined | Child[];

type Tag = keyof HTMLElementTagNameMap;

/** An element, as in `h('p.note', 'text')`. Strings always become text, never markup. */
export function h<T extends Tag>(selector: T | `${T}.${string}`, ...children: Child[]): HTMLElementTagNameMap[T] {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag as T);
  element.classList.add(...classes.filter(Boolean));
  return fill(element, children);
}

/** Replaces an element's children. */
export function fill<T extends Element>(element: T, ...children: Child[]): T {
  element.replaceChildren(...nodesOf(children));
  return element;
}

function nodesOf(child: Child): (Node | string)[] {
  return Array.isArray(child) ? child.flatMap(nodesOf) : child ? [child] : [];
}

/** Sets an element's properties, and returns it. */
export function set<T extends Element>(element: T, properties: Partial<T>): T {
  return Object.assign(element, properties);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return set(h('button', label), { type: 'button', onclick });
}

export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Text in which code stands between backticks. */
export function prose(text: string): Child[] {
  return text.split('`').map((part, index) => (index % 2 ? h('code', part) : part));
}
