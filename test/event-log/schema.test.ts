import { DataSource } from 'typeorm';
import { EVENT_FORMAT } from '../../src/event-log/entry.js';
import { GameStore } from '../../src/games/index.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { ok, outcome } from '../support/api.js';
import { freshDatabase, query } from '../support/database.js';
import { nextMove, playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

// They start at the same moment, on an empty database.
const site = useSite({ servers: 3 });

test('entities and migrations describe the same schema', async () => {
  const database = site.app().get(DataSource);
  const { upQueries } = await database.driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);

  const tables = await site.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  expect(tables.map(({ tablename }) => tablename).sort()).toEqual(
    [
      'migrations',
      'goat_n_goat_objects',
      ...database.entityMetadatas.map(({ tableName }) => tableName),
    ].sort(),
  );
});

test('a schema from a newer release is refused', async () => {
  const url = await freshDatabase();
  await migrate(url);
  await query(url, `INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Later')`);
  await expect(migrate(url)).rejects.toThrow('newer than this release');
});

test('the database refuses to rewrite the log, or to leave a gap in it', async () => {
  await startGame(await signUpMany(site, 2));
  for (const rewrite of ['UPDATE events SET format = 1', 'DELETE FROM events', 'TRUNCATE events']) {
    await expect(site.sql(rewrite)).rejects.toThrow('append-only');
  }
  for (const version of [0, 3]) {
    await expect(
      site.sql(`INSERT INTO events SELECT game_id, at, ${version}, format, data FROM events`),
    ).rejects.toThrow('no gaps');
  }
});

test('a game with an event of an unknown format is refused', async () => {
  const table = await startGame(await signUpMany(site, 2));
  await site.sql(`INSERT INTO events VALUES ($1, now(), 2, 99, '{}')`, [table.id]);
  expect(await outcome(table.creator.get(table.path))).toBe('503 newer-format');
  expect(await outcome(table.creator.get('/v1/games'))).toBe('200');
});

test('an event of an older format is read', async () => {
  const table = await startGame(await signUpMany(site, 3));
  const left = { type: 'left', seat: 2, reason: 'resigned' };
  await site.sql('INSERT INTO events VALUES ($1, now(), 2, $2, $3)', [
    table.id,
    EVENT_FORMAT - 1,
    left,
  ]);
  expect((await table.read()).players[2].left).toBe('resigned');
});

test('an option that a game was stored without has its default, everywhere', async () => {
  const table = await startGame(await signUpMany(site, 2), { rules: { claim: 'at-least' } });
  await site.sql(`
    SET session_replication_role = replica;
    UPDATE games SET rules = rules::jsonb - 'mountains' WHERE id = '${table.id}';
    UPDATE events SET data = data::jsonb #- '{rules,mountains}' WHERE game_id = '${table.id}'`);
  await playTurns(table, 2);
  const game = await ok(table.creator.post(`${table.path}/resign`));
  const { items } = await ok(table.creator.get('/v1/archive?mountains=three-to-nine'));
  const { rules: ofState } = (await site.app().get(GameStore).load(table.id)).state;
  const rules = { claim: 'at-least', finalRound: false, mountains: 'three-to-nine' };
  expect([game.rules, game.position.rules, items[0].rules, ofState]).toEqual(Array(4).fill(rules));
});

test('after a restore, a running server plays on from what the database holds', async () => {
  const table = await startGame(await signUpMany(site, 2));
  await playTurns(table, 1);
  await site.sql('CREATE TABLE kept AS SELECT * FROM clocks WHERE game_id = $1', [table.id]);
  const [lost] = await playTurns(table, 1);
  const following = await nextMove(table);
  await site.sql(
    `SET session_replication_role = replica;
     DELETE FROM events WHERE game_id = '${table.id}' AND version > 2;
     DELETE FROM clocks WHERE game_id = '${table.id}';
     INSERT INTO clocks SELECT * FROM kept;
     DROP TABLE kept`,
  );
  const send = ({ mover, move }) => outcome(mover.post(`${table.path}/moves`, move));
  expect([await send(following), await send(lost)]).toEqual(['409 not-your-turn', '201']);
});
