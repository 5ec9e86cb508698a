// The least that a server can do: no token, no rules, one INSERT a move and one SELECT a read.
import Fastify from 'fastify';
import pg from 'pg';

// `pg` prepares a named statement once on each connection.
const INSERT = { name: 'insert', text: 'INSERT INTO floor_moves VALUES ($1, $2, $3)' };
const SELECT = {
  name: 'select',
  text: 'SELECT turn, data FROM floor_moves WHERE game_id = $1 AND turn = 0',
};

const pool = new pg.Pool({ connectionString: process.env['DATABASE_URL'] });
const app = Fastify();

app.post<{ Params: { id: string }; Body: { turn: number } }>(
  '/v1/games/:id/moves',
  async ({ params, body }, reply) => {
    await pool.query({ ...INSERT, values: [params.id, body.turn, body] });
    return reply.status(201).send({ version: body.turn });
  },
);

app.get<{ Params: { id: string } }>('/v1/games/:id', async ({ params }) => {
  const { rows } = await pool.query<object>({ ...SELECT, values: [params.id] });
  return rows[0];
});

console.log(`The floor listens on ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
