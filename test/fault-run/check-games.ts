import { isDeepStrictEqual } from 'node:util';
import { moveOf, sameMove, viewerOf, viewEvent, viewPosition } from '../../src/engine/index.js';
import type { Game, Sent } from './game.js';
import type { Logged, Logs } from './logs.js';
import type { Report } from './report.js';

/** Holds all that the players were told against the logs. */
export function checkGames(games: readonly Game[], logs: Logs, report: Report): void {
  for (const game of games) {
    const log = logs.get(game.id) ?? [];
    const faults = [...checkMoves(game, log, report), ...checkStream(game, log, report)];
    if (log.at(-1)?.state.ending?.result) report.count('Games: finished in all');
    else faults.push('it could not be finished');
    for (const fault of faults) report.breach(`Game ${game.id}: ${fault}.`);
  }
  for (const id of logs.keys()) {
    if (!games.some((game) => game.id === id)) report.breach(`Game ${id}: nobody knows of it.`);
  }
}

function* checkMoves({ sent }: Game, log: readonly Logged[], report: Report): Generator<string> {
  const turns = log.flatMap(({ event }) => (event.type === 'turn-played' ? [event] : []));
  for (const [index, { turn, by }] of turns.entries()) {
    report.count(`Moves in the log: by a ${by}`);
    if (turn !== index + 1) yield `turn ${turn} is stored in the place of turn ${index + 1}`;
    // A move that was lost would have been played, and acknowledged, a second time.
    const times = sent.filter(({ move, answer }) => answer && move.turn === turn).length;
    if (times > 1) yield `turn ${turn} was acknowledged ${times} times`;
    if (times === 0 && by === 'player') yield `turn ${turn} is stored, but was never acknowledged`;
  }
  for (const { seat, move, answer } of sent) {
    const stored = turns[move.turn - 1];
    if (!answer) {
      if (stored?.by !== 'stand-in') yield `turn ${move.turn} was refused for no reason`;
      continue;
    }
    report.count('Checked against the log: acknowledged moves');
    if (stored?.seat !== seat || !sameMove(moveOf(stored), move)) {
      yield `the acknowledged move of turn ${move.turn} is not in the log`;
    } else if (!showsLog(answer, seat, log)) {
      yield `the answer to turn ${move.turn} differs from the log`;
    }
  }
}

function showsLog(
  answer: NonNullable<Sent['answer']>,
  seat: number,
  log: readonly Logged[],
): boolean {
  const state = log[answer.version - 1]?.state;
  return !!state && isDeepStrictEqual(answer.position, viewPosition(state, viewerOf(state, seat)));
}

function* checkStream(game: Game, log: readonly Logged[], report: Report): Generator<string> {
  const { streamed, stream, seats, creator } = game;
  report.count('Checked against the log: streamed events', streamed.length);
  if (stream !== 'ended') yield `its stream did not end with it (${stream})`;
  const versions = streamed.map(({ version }) => version).join();
  if (versions !== log.map(({ version }) => version).join()) {
    yield `its log has ${log.length} events, but its stream sent versions ${versions}`;
  }
  // What is sent after the end shows every card.
  const viewers = [seats.indexOf(creator), 'all'] as const;
  for (const shown of streamed) {
    const { version, at, event } = log[shown.version - 1] ?? {};
    const views = viewers.map(
      (viewer) => event && { version, at: at?.toISOString(), ...viewEvent(event, viewer) },
    );
    if (!views.some((view) => isDeepStrictEqual(view, shown))) {
      yield `streamed version ${shown.version} differs from the log`;
    }
  }
}
