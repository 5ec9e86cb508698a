import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useUnreadCount } from '../shell/inbox.js';
import { refresh } from '../shell/queries.js';
import { api, at, checkSessionAfter } from '../shell/session.js';
import { isInView } from '../shell/streams.js';

/**
 * For a chat's log. It follows new messages unless the reader has scrolled back, and marks them as
 * read once the last of them has been in view.
 */
export function useReading(id: string, messageId: number | undefined): RefObject<HTMLDivElement> {
  const log = useRef<HTMLDivElement>(null);
  const [isOnScreen, setIsOnScreen] = useState(false);
  const [isAtEnd, setIsAtEnd] = useState(true);
  useEffect(() => {
    const element = log.current;
    if (!element) return;
    const observer = new IntersectionObserver(
      (changes) => setIsOnScreen((changes.at(-1)?.intersectionRatio ?? 0) >= 0.9),
      { threshold: 0.9 },
    );
    observer.observe(element);
    element.onscroll = () =>
      setIsAtEnd(element.scrollHeight - element.scrollTop - element.clientHeight < 8);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (isAtEnd) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [messageId, isAtEnd]);

  const isNews = useUnreadCount(id) > 0;
  const isSeen = isOnScreen && isAtEnd && isInView.value;
  useEffect(() => {
    if (!isNews || !isSeen || messageId === undefined) return;
    // If this fails, the messages stay marked as new, which loses nothing.
    api(60_000)
      .put('/v1/games/{id}/chat/read', { ...at(id), body: { messageId } })
      .then(() => refresh('home', 'unread'), checkSessionAfter);
  }, [id, messageId, isNews, isSeen]);
  return log;
}
