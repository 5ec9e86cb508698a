import { readdirSync, readFileSync } from 'node:fs';
import { EVENT_FORMAT } from '../../src/event-log/entry.js';
import { ok } from '../support/api.js';
import { playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

// These files stand for games in hosts' databases. Add to them, but never change one.
const FIXTURES = 'test/fixtures';
const formats = readdirSync(FIXTURES).filter((folder) => folder.startsWith('format-'));
const site = useSite();

/** Starts a game, and puts the frozen log in the place of its own. */
async function thaw(format, name) {
  const frozen = JSON.parse(readFileSync(`${FIXTURES}/${format}/${name}.json`, 'utf8'));
  const table = await startGame(await signUpMany(site, frozen.players), { rules: frozen.rules });
  const rows = JSON.stringify(frozen.events.map((row) => ({ ...row, game_id: table.id })));
  // One connection, as the setting that lifts the log's triggers lasts only for its session.
  await site.sql(`
    SET session_replication_role = replica;
    DELETE FROM events WHERE game_id = '${table.id}';
    INSERT INTO events (game_id, version, at, format, data)
    SELECT game_id, version, at, format, data
    FROM json_populate_recordset(NULL::events, $rows$${rows}$rows$)`);
  return { table, expected: frozen.expected };
}

test('every stored format has frozen logs', () => {
  const all = Array.from({ length: EVENT_FORMAT }, (_, n) => `format-${n + 1}`);
  expect(formats.toSorted()).toEqual(all.toSorted());
});

describe.each(formats)('%s', (format) => {
  test('a finished game replays to the same position, result and record', async () => {
    const { table, expected } = await thaw(format, 'finished');
    expect(await ok(table.seats[0].get(table.path))).toMatchObject(expected.game);
    expect(await ok(table.seats[0].get(`${table.path}/record`))).toMatchObject(expected.record);
  });

  test('a half-played game replays to the same position, and can be finished', async () => {
    const { table, expected } = await thaw(format, 'half-played');
    expect(await ok(table.seats[0].get(table.path))).toMatchObject(expected.game);

    const turns = await playTurns(table);
    const game = await table.read();
    expect(game).toMatchObject({
      status: 'finished',
      version: expected.game.version + turns.length,
    });
    expect(game.result).toHaveLength(table.seats.length);
  });
});
