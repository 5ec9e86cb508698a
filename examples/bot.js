// Accepts every invitation and plays every turn:  GOAT_TOKEN=… node examples/bot.js
import { createClient } from 'goat-n-goat/client';

const { GOAT_URL: baseUrl = 'http://127.0.0.1:3000', GOAT_TOKEN: token } = process.env;
const api = createClient({ baseUrl, token, patienceMs: Infinity });

const at = (id) => ({ params: { path: { id } } });
const join = (id) => api.post('/v1/games/{id}/join', at(id));

async function takeTurn({ id, position }, options) {
  const best = options.find(({ claims }) => claims.length > 0) ?? options[0];
  const take = position.row.slice(0, best.takeCount);
  const discard = take.slice(0, best.discardCount);
  const move = { turn: position.turn, play: best.play, claim: best.claims.at(-1), take, discard };
  await api.post('/v1/games/{id}/moves', { ...at(id), body: move });
  console.log(id, JSON.stringify(move));
}

// A `your-turn` brings the game and its options. Only a turn that began earlier has to be read.
async function catchUp(id) {
  const game = await api.get('/v1/games/{id}', at(id));
  const { items: options } = await api.get('/v1/games/{id}/options', at(id));
  if (game.position.toMove === game.you && options.length > 0) await takeTurn(game, options);
}

// The table may fill, or the game move on, while a request is on its way.
function ifTooLate(error) {
  if (![403, 404, 409].includes(error.status)) throw error;
}

// A `state` comes whenever the stream opens, so a turn that began during an outage is not missed.
for await (const update of api.followMe()) {
  if (update.type === 'state') {
    for (const id of update.invitedTo) await join(id).catch(ifTooLate);
    for (const id of update.waiting) await catchUp(id).catch(ifTooLate);
  }
  if (update.type === 'invited') await join(update.gameId).catch(ifTooLate);
  if (update.type === 'your-turn') await takeTurn(update.game, update.options).catch(ifTooLate);
}
