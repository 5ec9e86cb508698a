import { CredentialsService } from '../../src/accounts/credentials.service.js';
import { PasswordCheckService } from '../../src/accounts/password-check.service.js';
import { ok, outcome } from '../support/api.js';
import { PASSWORD, signUp, signUpMany, startGame } from '../support/play.js';
import { run } from '../support/process.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2, env: { RATE_LIMIT: 'on' } });
const NEW = 'four goats in a boat';
const signIn = (name, password) => site.api.post('/v1/tokens', { name, password });
const change = (person, password, newPassword = NEW) =>
  person.put('/v1/me/password', { password, newPassword });

/** Lets `act` commit just after the next password has been found right. */
function afterNextCheck(act) {
  const check = site.app().get(PasswordCheckService);
  const userWith = check.userWith.bind(check);
  jest.spyOn(check, 'userWith').mockImplementationOnce(async (...parts) => {
    const user = await userWith(...parts);
    await act();
    return user;
  });
}

afterEach(() => jest.restoreAllMocks());

test('a new name shows in old games and signs in, and the old one is free', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const table = await startGame([bo, ada]);
  expect(await ok(ada.patch('/v1/me', { name: ' Zoë ' }))).toMatchObject({
    id: ada.id,
    name: 'Zoë',
    isBot: false,
  });
  expect((await table.read()).players.find(({ id }) => id === ada.id).name).toBe('Zoë');
  expect((await ok(signIn('ZOË', PASSWORD))).user.id).toBe(ada.id);

  expect(await outcome(bo.patch('/v1/me', { name: 'zoë' }))).toBe('409 name-taken');
  expect(await outcome(bo.patch('/v1/me', { name: '<b>' }))).toBe('400 invalid-request');
  expect(await outcome(ada.patch('/v1/me', { name: 'zoë' }))).toBe('200');
  expect(await outcome(bo.patch('/v1/me', { name: ada.name }))).toBe('200');
});

test('a password change needs the old one, and revokes every token on every server', async () => {
  const ada = await signUp(site);
  const second = await ok(signIn(ada.name, PASSWORD));
  expect(await outcome(change(ada, 'not it'))).toBe('403 wrong-password');
  expect((await change(ada, PASSWORD, 'short')).body.errors[0].field).toBe('newPassword');

  const { token } = await ok(change(ada, PASSWORD));
  for (const api of site.apis) {
    const answers = [ada.token, second.token, token].map((each) => api.as(each).get('/v1/me'));
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 200]);
  }
  expect(await outcome(signIn(ada.name, PASSWORD))).toBe('401 unauthenticated');
  expect(await outcome(signIn(ada.name, NEW))).toBe('201');
});

test('guesses made with a token count with those at sign-in, under any name', async () => {
  const ada = await signUp(site);
  await Promise.all(Array.from({ length: 9 }, () => change(ada, 'a guess')));
  await signIn(ada.name, 'a guess');
  await ok(ada.patch('/v1/me', { name: 'afresh' }));
  expect(await outcome(change(ada, PASSWORD))).toBe('429 too-many-requests');
});

test.each([
  ['password change', (ada) => change(ada.on(1), PASSWORD)],
  ['deletion', (ada) => ada.on(1).delete('/v1/me', { password: PASSWORD })],
])('a sign-in that a %s overtakes gets no token', async (_, overtake) => {
  const ada = await signUp(site);
  afterNextCheck(() => ok(overtake(ada)));
  expect(await outcome(signIn(ada.name, PASSWORD))).toBe('401 unauthenticated');
});

test('a password change that a reset overtakes does not undo it', async () => {
  const ada = await signUp(site);
  afterNextCheck(() =>
    site.app().get(CredentialsService).replacePassword(ada.id, 'from the reset'),
  );
  expect(await outcome(change(ada, PASSWORD))).toBe('401 unauthenticated');
  expect(await outcome(signIn(ada.name, 'from the reset'))).toBe('201');
});

test("the host's command prints a new password and signs the user out", async () => {
  const ada = await signUp(site, 'Forgetful');
  const [reset, unknown] = ['FORGETFUL', 'nobody'].map((name) =>
    run(['reset-password', name], { DATABASE_URL: site.databaseUrl }),
  );
  expect([await reset.exited, await unknown.exited]).toEqual([0, 1]);
  expect(unknown.output()).toContain('There is no user called nobody.');

  const [, password] = /password is (\S+)/.exec(reset.output());
  expect(await outcome(ada.get('/v1/me'))).toBe('401 unauthenticated');
  expect(await outcome(signIn(ada.name, PASSWORD))).toBe('401 unauthenticated');
  expect(await outcome(signIn(ada.name, password))).toBe('201');
});
