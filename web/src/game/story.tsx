import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Chips, HiddenChips, MountainChip } from '../art/pieces.js';
import { orNone } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { namesAt } from '../shell/words.js';
import { LEAVINGS } from './outcome.js';

import type { SentMove } from 'goat-n-goat/engine';

type Game = Schemas['Game'];

/** An event as a line of words and cards. */
export function Told({ event, game }: { event: Schemas['GameEvent']; game: Game }): JSX.Element {
  if (event.type === 'dealt') return <>The cards were dealt.</>;
  if (event.type === 'left') {
    const then = event.ending ? '' : ' A bot plays the seat from here on.';
    return (
      <>
        <bdi>{namesAt(game)[event.seat]}</bdi> {LEAVINGS[event.reason]}.{then}
      </>
    );
  }
  return (
    <>
      <Mover event={event} game={game} />{' '}
      <Deeds move={event} lost={event.lost} discardCount={event.discardCount} />
      {event.reshuffle && ' The discard pile became the new deck.'}
    </>
  );
}

interface MoverProps {
  event: Schemas['TurnPlayedEvent'];
  game: Game;
}

function Mover({ event, game }: MoverProps): JSX.Element {
  if (game.branch && event.turn <= game.branch.turns)
    return <OriginalMover event={event} parentId={game.branch.parentId} />;
  const name = <bdi>{namesAt(game)[event.seat]}</bdi>;
  if (event.by === 'stand-in') return <>Time ran out, so a stand-in for {name}</>;
  const isOwnSeat =
    event.by === 'player' ||
    game.players[event.seat]?.bot ||
    (game.origin === 'import' && !game.players[event.seat]?.left);
  return isOwnSeat ? name : <>The bot in the seat of {name}</>;
}

/** A branch begins with turns that were played at its parent, which not everyone may see. */
function OriginalMover({
  event,
  parentId,
}: Pick<MoverProps, 'event'> & { parentId: string }): JSX.Element {
  const parent = useQuery({
    queryKey: ['original', parentId],
    queryFn: () => api().get('/v1/games/{id}', at(parentId)).catch(orNone),
    staleTime: 60_000,
  }).data;
  return parent ? <Mover event={event} game={parent} /> : <>A player of the original game</>;
}

interface DeedsProps {
  move: SentMove;
  lost?: readonly Schemas['Card'][];
  discardCount?: number;
}

export function Deeds({
  move,
  lost = [],
  discardCount = move.discard?.length ?? 0,
}: DeedsProps): JSX.Element {
  const { play, claim, take, discard } = move;
  const deeds = {
    played: <Chips cards={play} />,
    lost: lost.length > 0 && <Chips cards={lost} />,
    claimed: claim && <MountainChip mountain={claim} />,
    took: take.length > 0 && <Chips cards={take} />,
    discarded:
      discardCount > 0 &&
      (discard ? <Chips cards={discard} /> : <HiddenChips count={discardCount} />),
  };
  return (
    <>
      {Object.entries(deeds).map(
        ([verb, pieces]) =>
          pieces && (
            <>
              <span class="deed">
                {verb} {pieces}
              </span>{' '}
            </>
          ),
      )}
    </>
  );
}
