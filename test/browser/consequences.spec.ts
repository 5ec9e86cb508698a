import { ok, outcome } from '../support/api.js';
import { playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { expect, PHONE, test } from './fixtures.js';
import { atMyTurn, bar, button, comeBack, region } from './playing.js';

test('the lobby says who is invited, why someone is not, and asks before it removes', async ({
  site,
  visit,
}) => {
  const [host, willing, unwilling, blocker] = await signUpMany(site, 4);
  const { id, invite } = await ok(host.post('/v1/games', { players: 4 }));
  const path = `/v1/games/${id}`;
  await ok(blocker.put(`/v1/me/blocks/${host.id}`));
  const page = await visit(`/games/${id}`, { as: host });
  const ask = async ({ name }, answer) => {
    await page.getByLabel('Or name a player').fill(name);
    await button(page, 'Invite').click();
    await expect(region(page, 'Invite friends')).toContainText(answer);
  };
  await ask(host, 'That is you');
  await ok(host.post(`${path}/invitations`, { name: unwilling.name }));
  await ok(unwilling.post(`${path}/decline`));
  await ask(unwilling, 'has declined');
  await ask(blocker, 'Invited.');
  await expect(region(page, 'Guests')).toContainText(`${blocker.name}invited, no answer yet`);
  await expect(region(page, 'Guests')).toContainText(`${unwilling.name}declined`);

  const second = await signUp(site);
  for (const guest of [willing, second]) await ok(guest.post(`${path}/join`, { invite }));
  await ok(willing.post(`${path}/chat`, { text: 'ready when you are' }));
  await expect(page.getByRole('log')).toContainText('ready when you are');
  await expect(button(page, 'Remove')).toHaveCount(2);
  await button(page, 'Remove').first().dblclick({ delay: 100 });
  await expect(button(page, 'Remove')).toHaveCount(1);
  expect(page.questions).toEqual([expect.stringContaining(`Remove ${willing.name}?`)]);
  await ask(willing, 'Invited.');
  await expect.poll(() => outcome(willing.post(`${path}/join`))).toBe('200');
});

test('an invite link names the inviter, and the state of the game', async ({ site, visit }) => {
  const [host, guest] = await signUpMany(site, 2);
  const { id, invite } = await ok(host.post('/v1/games', { players: 2 }));
  const page = await visit(`/games/${id}#${invite}`);
  await expect(page.getByRole('main')).toContainText(
    `${host.name} invites you to the card game Goat`,
  );
  await ok(guest.post(`/v1/games/${id}/join`, { invite }));
  await page.reload();
  await expect(page.getByRole('main')).toContainText('has already started');
  await expect(button(page, 'Sign up')).toBeHidden();
});

test('resigning before a first move says that it calls the game off, and home keeps the game', async ({
  site,
  visit,
}) => {
  const { me, rival, page } = await atMyTurn(site, visit);
  await button(page, 'Resign').click();
  expect(page.questions).toEqual([expect.stringContaining('calls the game off for everyone')]);
  await expect(region(page, 'Result')).toContainText(`Called off: ${me.name} resigned`);
  await expect(region(await visit('/', { as: rival }), 'Your other games')).toContainText(
    `Called off: ${me.name} resigned`,
  );
});

test("a stand-in's and a bot's moves are told as theirs", async ({ site, visit }) => {
  const quick = await startGame(await signUpMany(site, 2), { turnSeconds: 5 });
  const waiting = await visit(`/games/${quick.id}`, { as: quick.seats[1] });
  const table = await startGame(await signUpMany(site, 3));
  await playTurns(table, 3);
  await ok(table.seats[0].post(`${table.path}/resign`));
  const page = await visit(`/games/${table.id}`, { as: table.seats[1] });
  await expect(region(page, 'News')).toContainText(
    `The bot in the seat of ${table.seats[0].name} played`,
  );
  await expect(region(waiting, 'News')).toContainText(
    `Time ran out, so a stand-in for ${quick.seats[0].name}`,
  );
});

test('a rematch says that it is one, and is offered only while it is open', async ({
  site,
  visit,
}) => {
  const table = await startGame(await signUpMany(site, 3));
  await playTurns(table);
  const [first, second, third] = table.seats;
  const page = await visit(`/games/${table.id}`, { as: third });
  const dead = await ok(first.post(`${table.path}/rematch`));
  await expect(button(page, 'Join the rematch')).toBeVisible();
  await ok(first.post(`/v1/games/${dead.id}/cancel`));
  await expect(button(page, 'Rematch')).toBeVisible();
  const { id } = await ok(first.post(`${table.path}/rematch`));
  await expect(region(await visit('/', { as: second }), 'Invitations')).toContainText(
    'invites you to a rematch',
  );
  await ok(second.post(`${table.path}/rematch`));
  await ok(first.post(`/v1/games/${id}/start`));
  await expect(region(page, 'Result')).toContainText('dealt without you');
});

test("a refusal is in the player's words, and in view", async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2));
  await playTurns(table);
  const record = await ok(table.creator.get(`${table.path}/record`));
  const page = await visit('/new', { ...PHONE, as: table.creator });
  await page.getByLabel('Opponent 1').selectOption('easy');
  await page.getByLabel('Who may join').selectOption('rated');
  await button(page, 'Open the table').click();
  await expect(page.getByRole('alert')).toHaveText('A game with bots cannot be rated.');
  await page.goto('/');
  await expect(page.getByText('Loading…')).toHaveCount(0);
  for (const play of [['X9'], []]) {
    const moves = record.moves.with(2, { ...record.moves[2], play });
    const buffer = Buffer.from(JSON.stringify({ ...record, moves }));
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await expect(page.getByRole('alert')).toContainText(
      play[0] ? 'move 3 cannot be read' : 'move 3: ',
    );
    await expect(page.getByRole('alert')).toBeInViewport();
  }
});

test('news waits while a finger is on the home page', async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2));
  const page = await visit('/', { as: table.seats[1] });
  await expect(region(page, 'Your turn')).toContainText('No game');
  await page.waitForTimeout(500);
  await page.mouse.move(0, 0);
  await playTurn(table);
  for (let step = 1; step < 8; step++)
    await page.mouse.move(step, step).then(() => page.waitForTimeout(100));
  expect(await region(page, 'Your turn').innerText()).toContain('No game');
  await region(page, 'Your turn').getByRole('link').waitFor();
  await comeBack(page);
  await region(page, 'Your turn').getByRole('link').click();
  await expect(bar(page)).toContainText('Your turn');
});
