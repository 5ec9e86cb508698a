import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { serverTime } from '../shell/server-time.js';
import { duration } from '../shell/words.js';

export function TimeLeft({ game }: { game: Schemas['Game'] }): JSX.Element | null {
  const { deadline, clocksPaused, turnSeconds } = game;
  if (deadline === null || turnSeconds === null) return null;
  if (clocksPaused) return <span class="time-left">clock paused</span>;
  const seconds = (Date.parse(deadline) - serverTime.value) / 1000;
  return (
    <time
      class={`time-left ${seconds < turnSeconds / 4 ? 'short' : ''}`}
      dateTime={deadline}
      title={new Date(deadline).toLocaleString()}
    >
      {duration(seconds)} left
    </time>
  );
}
