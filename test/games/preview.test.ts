import { ok, outcome } from '../support/api.js';
import { nextMove, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite();

test('a preview stores nothing, and says just what the move then does, to the last turn', async () => {
  const table = await startGame(await signUpMany(site, 3), { rules: { finalRound: true } });
  const previews = [];
  for (let after = await table.read(); after.status === 'playing';) {
    const { mover, game, move } = await nextMove(table);
    const preview = (body) => mover.post(`${table.path}/preview`, body);
    previews.push(await ok(preview(move)));
    if (move.claim)
      expect((await ok(preview({ ...move, claim: null }))).unclaimed).toContainEqual(move.claim);
    const wrong = { ...move, play: [] };
    expect((await preview(wrong)).body).toEqual(
      (await mover.post(`${table.path}/moves`, wrong)).body,
    );

    after = await ok(mover.post(`${table.path}/moves`, move));
    const [was, is] = [game, after].map(({ position }) => position.seats[game.you]);
    expect(after.version).toBe(game.version + 1);
    expect(previews.at(-1)).toMatchObject({
      hand: is.hand,
      flocks: is.flocks,
      score: is.score,
      points: is.score - was.score,
      penalties: is.penalties - was.penalties,
      reshuffles: after.position.pass > game.position.pass,
      endsGame: after.status === 'finished',
    });
    expect(await outcome(preview(move))).toBe('409 stale-turn');
  }
  expect(previews.filter(({ startsFinalRound }) => startsFinalRound)).toEqual([previews.at(-4)]);
});
