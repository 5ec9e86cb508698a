import { ok } from '../support/api.js';
import { query } from '../support/database.js';
import { playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const LEAST = 5;

const site = useSite({ env: { DATABASE_CONNECTIONS: String(LEAST) } });

test('with the fewest connections, a server plays many games at once and opens no more', async () => {
  const people = await signUpMany(site, 8);
  await Promise.all(
    people.map(async (person, index) => {
      const table = await startGame([person, people.at(index - 1)]);
      await playTurns(table, 2);
      await ok(person.post(`${table.path}/resign`));
    }),
  );
  const opened = await query(
    site.databaseUrl,
    `SELECT FROM pg_stat_activity WHERE datname = current_database()
     AND backend_type = 'client backend' AND pid <> pg_backend_pid()`,
  );
  expect(opened).toHaveLength(LEAST);
  expect(site.logged).toEqual([]);
});
