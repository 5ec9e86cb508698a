import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Paged, Rows } from '../controls/loaded.js';
import { TimeLeft } from '../controls/time-left.js';
import { Panel } from '../shell/page.js';
import { api, me } from '../shell/session.js';
import { gamePath } from '../shell/site.js';
import { counted, listed, namesAt, termsOf } from '../shell/words.js';

type Game = Schemas['Game'];

interface Filter {
  status: Schemas['GameStatus'];
  player?: string;
  limit?: number;
}

const list = (query: Filter & { cursor?: string }): Promise<Schemas['GamePage']> =>
  api().get('/v1/games', { params: { query } });

const rowOf = (game: Game): JSX.Element => <GameRow key={game.id} game={game} />;

export function sitsAt(game: Game): boolean {
  return game.players.some(({ id }) => id !== null && id === me.value?.id);
}

export function GameRow({ game }: { game: Game }): JSX.Element {
  const others = namesAt(game).filter((_, at) => game.players[at]?.id !== me.value?.id);
  return (
    <li>
      <Link href={gamePath(game.id)} class="row">
        <span>
          <b>
            {others.length > 0 ? `${sitsAt(game) ? 'With ' : ''}${listed(others)}` : 'Your table'}
          </b>
          <span class="hint">{standingOf(game)}</span>
        </span>
        <TimeLeft game={game} />
      </Link>
    </li>
  );
}

function standingOf(game: Game): string {
  const { position, size, players, you } = game;
  if (!position) return `${counted(size - players.length, 'free seat')} · ${termsOf(game)}`;
  const scores = position.seats.map(({ score }) => score);
  const mine = you === null ? [] : scores.splice(you, 1);
  const stage = position.toMove === null ? 'Over' : `Turn ${position.turn}`;
  const score =
    you === null
      ? `scores ${scores.join(', ')}`
      : `you ${mine.join()}, against ${scores.join(', ')}`;
  return `${stage} · ${score}`;
}

export function MyOtherGames({ me }: { me: Schemas['User'] }): JSX.Element {
  const useMine = (status: Filter['status'], limit: number): Game[] =>
    useQuery({
      queryKey: ['home', 'mine', status],
      queryFn: () => list({ status, player: me.id, limit }),
    }).data?.items ?? [];
  const open = useMine('open', 200);
  const finished = useMine('finished', 3);
  return (
    <Panel title="Your other games">
      <Paged
        queryKey={['home', 'mine', 'playing']}
        page={(cursor) => list({ status: 'playing', player: me.id, cursor })}
      >
        {(playing) => (
          <Rows none="None yet.">
            {[
              ...playing.filter(({ position, you }) => position?.toMove !== you),
              ...open,
              ...finished,
            ].map(rowOf)}
          </Rows>
        )}
      </Paged>
    </Panel>
  );
}

export function OpenTables(): JSX.Element {
  return (
    <Panel title="Open tables">
      <Paged
        queryKey={['home', 'open']}
        page={(cursor) => list({ status: 'open', limit: 20, cursor })}
      >
        {(games) => (
          <Rows none="Nobody is looking for players.">
            {games.filter((game) => !sitsAt(game)).map(rowOf)}
          </Rows>
        )}
      </Paged>
    </Panel>
  );
}

export function PublicGames(): JSX.Element {
  const { data } = useQuery({
    queryKey: ['home', 'watch'],
    queryFn: () => list({ status: 'playing', limit: 20 }),
  });
  const games = data?.items.filter((game) => !sitsAt(game)) ?? [];
  return (
    <Panel title="Watch">
      <Rows none="No public game is under way.">{games.slice(0, 5).map(rowOf)}</Rows>
      <Link href={PAGES.archive}>Finished games</Link>
    </Panel>
  );
}
