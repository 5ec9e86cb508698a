import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useSite } from './about-site.js';
import { useInbox, useUnreadCount } from './inbox.js';
import { counted } from './words.js';

interface Props {
  title: string;
  /** A game fills the width, and has a heading of its own. */
  kind?: 'narrow' | 'wide' | 'bare';
  children: ComponentChildren;
}

export function Page({ title, kind = 'wide', children }: Props): JSX.Element {
  const waiting = useInbox().data?.items.length ?? 0;
  const unread = useUnreadCount();
  const siteName = useSite().data?.name ?? "Goat 'n' Goat";
  useEffect(() => {
    const news =
      (waiting > 0 ? `(${waiting}) ` : '') +
      (unread > 0 ? `${counted(unread, 'new message')} · ` : '');
    document.title = `${news}${title} · ${siteName}`;
  }, [title, waiting, unread, siteName]);
  // A sign-in, a deal and a game's end each replace the page, and with it whatever had the focus.
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`page ${kind}`}>
      <h1 class={kind === 'bare' ? 'spoken' : undefined}>{title}</h1>
      {children}
    </div>
  );
}

export function Panel(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}
