// The least that a server can do to store a move: no token, no rules, one INSERT.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env['DATABASE_URL'] });
const app = Fastify();

app.post<{ Params: { id: string }; Body: { turn: number } }>(
  '/v1/games/:id/moves',
  async ({ params, body }, reply) => {
    await pool.query('INSERT INTO floor_moves VALUES ($1, $2, $3)', [params.id, body.turn, body]);
    return reply.status(201).send({ version: body.turn });
  },
);

console.log(`The floor listens on ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
