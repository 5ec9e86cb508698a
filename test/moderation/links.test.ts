import { SignUpService } from '../../src/accounts/sign-up.service.js';
import { PeopleService } from '../../src/moderation/people/people.service.js';
import { ok, outcome } from '../support/api.js';
import { PASSWORD } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, elapse } from '../support/time.js';

const site = useSite({ servers: 2, env: { SIGN_UP: 'invited' } });
let host;
const join = (name, invite, n = 0) =>
  site.apis[n].post('/v1/users', { name, password: PASSWORD, invite });

async function member(name) {
  await site.app().get(SignUpService).add({ name, password: PASSWORD });
  const { user, token } = await ok(site.api.post('/v1/tokens', { name, password: PASSWORD }));
  return { ...user, ...site.api.as(token) };
}

beforeAll(async () => {
  host = await member('hostess');
  await site.app().get(PeopleService).setHost(null, host.id, true);
});

test("of those who race for a link's last use, one is admitted; a dead link says why beforehand", async () => {
  const make = (wish) => ok(host.post('/v1/admin/invitations', wish));
  const whyNot = async ({ code }) =>
    (await site.api.post('/v1/site/invitation/check', { invite: code })).body.detail;
  const [two, brief, revoked] = [
    await make({ uses: 2 }),
    await make({ uses: 9, days: 1 }),
    await make({ uses: 9 }),
  ];
  expect([two.url, await whyNot(two)]).toEqual([`/join#${two.code}`, undefined]);
  expect(await outcome(join('hostess', two.code))).toBe('409 name-taken');
  await ok(join('first', ` ${two.code.toUpperCase()} `));
  const race = await Promise.all(
    ['ada', 'bo', 'cy', 'di'].map((name, n) => outcome(join(name, two.code, n % 2))),
  );
  expect(race.sort()).toEqual(['201', ...Array(3).fill('403 sign-up-closed')]);
  await ok(host.delete(`/v1/admin/invitations/${revoked.id}`));
  await elapse(site, DAY);
  for (const [link, why] of [
    [two, 'used up'],
    [brief, 'expired'],
    [revoked, 'revoked'],
  ])
    expect([await whyNot(link), await outcome(join('late', link.code))]).toEqual([
      expect.stringContaining(why),
      '403 sign-up-closed',
    ]);
});

test("a suspended user's links admit nobody", async () => {
  const [pest, friend] = [await member('pest'), await member('friend')];
  const tables = [
    await ok(pest.post('/v1/games', { players: 5 })),
    await ok(friend.post('/v1/games', { players: 5 })),
  ];
  await ok(pest.post(`/v1/games/${tables[1].id}/join`, { invite: tables[1].invite }));
  await ok(host.post('/v1/admin/users/pest/suspend'));
  for (const { invite } of tables)
    expect(await outcome(join('crony', invite))).toBe('403 sign-up-closed');
});

test("a password link takes the host's password, works once, signs the player out, and shows afterwards", async () => {
  const player = await member('forgetful');
  const make = (name, password = PASSWORD) =>
    host.post(`/v1/admin/users/${name}/password-link`, { password });
  const tokenOf = async (name) => (await ok(make(name))).url.split('#')[1];
  const use = (token, n = 0) =>
    outcome(
      site.apis[n].post('/v1/site/password-link/use', { token, password: 'a whole new password' }),
    );
  expect(await outcome(make('forgetful', 'wrong'))).toBe('403 wrong-password');
  const [replaced, token] = [await tokenOf('forgetful'), await tokenOf('forgetful')];
  expect(await use(replaced)).toBe('410 dead-link');
  expect(await ok(site.api.post('/v1/site/password-link/check', { token }))).toMatchObject({
    name: 'forgetful',
  });
  expect((await Promise.all([use(token, 0), use(token, 1)])).sort()).toEqual([
    '204',
    '410 dead-link',
  ]);
  expect(await outcome(player.get('/v1/me'))).toBe('401 unauthenticated');
  const session = await ok(
    site.api.post('/v1/tokens', { name: 'forgetful', password: 'a whole new password' }),
  );
  expect((await ok(site.api.as(session.token).get('/v1/me/host-actions'))).items[0].action).toBe(
    'use-password-link',
  );

  const [colleague, early] = [await member('colleague'), await tokenOf('colleague')];
  await site.app().get(PeopleService).setHost(null, colleague.id, true);
  expect([await use(early), await outcome(make('colleague'))]).toEqual([
    '410 dead-link',
    '409 no-password-link',
  ]);
  await ok(host.post('/v1/admin/users/colleague/demote'));
  expect([await use(early), await outcome(make('colleague'))]).toEqual([
    '410 dead-link',
    '409 no-password-link',
  ]);

  const old = await tokenOf('forgetful');
  await elapse(site, DAY);
  expect(await use(old)).toBe('410 dead-link');
});

test("a host's invitation ends when they stop being a host", async () => {
  const deputy = await member('Deputy');
  await site.app().get(PeopleService).setHost(null, deputy.id, true);
  const { code } = await ok(deputy.post('/v1/admin/invitations', { uses: 5 }));
  await ok(join('Early', code));
  await site.app().get(PeopleService).setHost(null, deputy.id, false);
  expect(await outcome(site.api.post('/v1/site/invitation/check', { invite: code }))).toBe(
    '410 dead-link',
  );
  expect((await join('Tardy', code)).status).toBe(403);
});
