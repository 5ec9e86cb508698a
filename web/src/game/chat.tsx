import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Field } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { ReadFailure } from '../controls/loaded.js';
import { useUnreadCount } from '../shell/inbox.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, at, me } from '../shell/session.js';
import { counted, nameOf } from '../shell/words.js';
import { ReportForm } from '../standings/conduct.js';
import { hasOtherPeople } from './other-people.js';
import { useUnsent } from './unsent.js';
import { useReading } from './use-reading.js';

type Message = Schemas['Message'];

/** Whose chat it is. */
type Room = 'games' | 'tournaments';

/** A table's messages also come by the stream. */
const POLL_MS: Record<Room, number> = { games: 30_000, tournaments: 10_000 };

/** All of it each time, since authors change their names and take their words with them. */
async function readChat(of: Room, id: string): Promise<Message[]> {
  const messages: Message[] = [];
  for (;;) {
    const query = { after: messages.at(-1)?.id, limit: 200 };
    const { items, nextCursor } = await api().get(`/v1/${of}/{id}/chat`, {
      params: { path: { id }, query },
    });
    messages.push(...items);
    if (!nextCursor) return messages;
  }
}

/** Among bots there is no chat, unless someone spoke there before they left. */
export function ChatIfAny({ game }: { game: Schemas['Game'] }): JSX.Element | null {
  const hasHadNews = useRef(false);
  const unread = useUnreadCount(game.id);
  hasHadNews.current ||= unread > 0;
  return hasOtherPeople(game) || hasHadNews.current ? <Chat id={game.id} /> : null;
}

export function Chat({ id, of = 'games' }: { id: string; of?: Room }): JSX.Element {
  const query = useQuery({
    queryKey: ['chat', id],
    queryFn: () => readChat(of, id),
    refetchInterval: POLL_MS[of],
  });
  const messages = query.data ?? [];
  const [unsent, changeUnsent] = useUnsent(`message in ${id}`);
  const log = useReading(id, messages.at(-1)?.id);
  const [reported, setReported] = useState<Message | null>(null);
  const say = async (filled: Filled): Promise<void> => {
    const text = filled.text('text');
    await api().post(`/v1/${of}/{id}/chat`, { ...at(id), body: { text } });
    // The next message may have been begun meanwhile.
    changeUnsent((typed) => (typed?.startsWith(text) ? typed.slice(text.length) : typed));
    log.current?.scrollTo(0, log.current.scrollHeight);
    void refresh('chat', id);
  };
  return (
    <Panel title="Chat">
      <div
        ref={log}
        id="chat"
        class="messages"
        role="log"
        aria-label="Messages"
        tabIndex={messages.length > 0 ? 0 : undefined}
      >
        {messages.map((message) => (
          <p key={message.id} title={new Date(message.at).toLocaleString()}>
            <b>
              <bdi>{message.author.name}</bdi>
            </b>{' '}
            <bdi>{message.text}</bdi>
            {message.author.id !== me.value?.id && (
              <button
                class="flag"
                aria-label={`Report this from ${nameOf(message.author)}`}
                title="Report"
                onClick={() => setReported(message)}
              />
            )}
          </p>
        ))}
      </div>
      <Form inline look="plain" action="Send" submit={say}>
        <Field
          name="text"
          label="Message"
          autocomplete="off"
          value={unsent ?? ''}
          onInput={({ currentTarget }) => changeUnsent(() => currentTarget.value)}
        />
      </Form>
      <ReadFailure query={query} />
      {reported && (
        <section key={reported.id} class="offer" aria-label="Report a message">
          <p>
            Report <b>{nameOf(reported.author)}</b>:{' '}
            <q>
              <bdi>{reported.text}</bdi>
            </q>
          </p>
          <ReportForm user={reported.author} messageId={reported.id} />
          <button class="link" onClick={() => setReported(null)}>
            Close
          </button>
        </section>
      )}
    </Panel>
  );
}

/** Leads to the chat, which on a phone is below the table. */
export function UnreadButton({ id }: { id: string }): JSX.Element | null {
  const count = useUnreadCount(id);
  const goToChat = (): void => {
    const log = document.getElementById('chat');
    log?.scrollTo(0, log.scrollHeight);
    log?.scrollIntoView({ block: 'center' });
  };
  return count > 0 ? (
    <button class="unread" onClick={goToChat}>
      {counted(count, 'new message')}
    </button>
  ) : null;
}
