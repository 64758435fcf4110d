// A browser's translator swaps text nodes for its own, and Preact would go on updating the old ones.
// So each run of text gets a span, keyed by that text: new words are always a new element.

import { type ComponentChildren, Fragment, h, options, type VNode } from "preact";

/** These can hold nothing but text. */
const TEXT_ONLY = ["option", "textarea", "text"];

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";
const isHole = (child: unknown) => child == null || typeof child === "boolean";

let isWrapping = false;

export function keepTextLive(): void {
  const next = options.vnode;
  options.vnode = (vnode: VNode<{ children?: ComponentChildren }>) => {
    const { type, props } = vnode;
    const holdsElements = typeof type === "string" ? !TEXT_ONLY.includes(type) : type === Fragment;
    if (holdsElements && !isWrapping && !isHole(props.children)) {
      isWrapping = true;
      props.children = wrapped(Array.isArray(props.children) ? props.children : [props.children]);
      isWrapping = false;
    }
    next?.(vnode);
  };
}

/** The result is as long as the list given, since Preact matches unkeyed children by place. */
function wrapped(children: ComponentChildren[]): ComponentChildren[] {
  const result = children.map((child) => (Array.isArray(child) ? wrapped(child) : child));
  for (let start = 0; start < result.length; start++) {
    if (!isText(result[start])) continue;
    let end = start;
    while (end < result.length && (isText(result[end]) || isHole(result[end]))) end++;
    const text = result.slice(start, end).filter(isText).join("");
    // A bare space has nothing to translate, and as an element it would take a place in a row.
    if (text.trim()) {
      result.fill(null, start, end);
      result[start] = h("span", { key: `${start} ${text}` }, text);
    }
    start = end;
  }
  return result;
}
