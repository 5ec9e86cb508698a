import { ok, outcome } from '../support/api.js';
import { PASSWORD, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite();

test("the others' messages are unread until a mark passes them, and a mark only goes forward", async () => {
  const [ada, bo, stranger] = await signUpMany(site, 3);
  const { id: gameId, path } = await startGame([ada, bo]);
  const say = async (who) => (await ok(who.post(`${path}/chat`, { text: 'baa' }))).id;
  const mark = (messageId, who = ada) => outcome(who.put(`${path}/chat/read`, { messageId }));
  const unread = async () => (await ok(ada.get('/v1/me/unread'))).items;
  const [first] = [await say(bo), await say(ada), await say(bo)];
  expect(await unread()).toEqual([{ gameId, count: 2 }]);
  await mark(first);
  expect(await unread()).toEqual([{ gameId, count: 1 }]);
  await mark(1_000_000);
  await mark(first);
  expect(await unread()).toEqual([]);
  const last = await say(bo);
  expect(await unread()).toEqual([{ gameId, count: 1 }]);
  expect(await mark(first, stranger)).toBe('404 not-found');

  expect((await ok(ada.get('/v1/me/export'))).readMarks).toEqual([{ gameId, messageId: last - 1 }]);
  await ok(ada.delete('/v1/me', { password: PASSWORD }));
  expect(await site.sql('SELECT FROM read_marks')).toEqual([]);
});

test('of two saves that replace the same notes, one is refused', async () => {
  const { path, creator } = await startGame(await signUpMany(site, 2));
  const save = (text) => outcome(creator.put(`${path}/notes`, { text, replaces: '' }));
  expect((await Promise.all([save('reds'), save('blues')])).sort()).toEqual([
    '200',
    '409 notes-changed',
  ]);
  expect(await save((await ok(creator.get(`${path}/notes`))).text)).toBe('200');
});
