import { type ComponentChild, Fragment, h, options } from 'preact';

// A browser's translator swaps text nodes for its own, after which Preact would update nodes that
// are no longer on the page. So each run of text gets an element, which is made anew when it changes.

const HOLDS_ONLY_TEXT = ['option', 'textarea', 'text', 'title', 'span-of-text'];

const next = options.vnode?.bind(options);

options.vnode = (vnode) => {
  const { type, props } = vnode;
  const mayWrap =
    type === Fragment || (typeof type === 'string' && !HOLDS_ONLY_TEXT.includes(type));
  if (mayWrap && [props.children].flat().some(isText))
    props.children = wrapped([props.children].flat());
  next?.(vnode);
};

function isText(child: unknown): child is string | number {
  return typeof child === 'string' || typeof child === 'number';
}

/** Every child keeps its place in the list, so that a field beside a changing text keeps its state. */
function wrapped(children: ComponentChild[]): ComponentChild[] {
  return children.map((child, at) => {
    if (!isText(child)) return child;
    if (isText(children[at - 1])) return null;
    const end = children.findIndex((other, place) => place > at && !isText(other));
    const text = (children.slice(at, end < 0 ? undefined : end) as string[]).join('');
    return text.trim() ? h('span-of-text', { key: `${at} ${text}` }, text) : text || null;
  });
}
