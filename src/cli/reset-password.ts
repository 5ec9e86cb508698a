import { randomBytes } from 'node:crypto';
import { nameKey, tidyName } from '../accounts/names.js';
import { hashPassword } from '../accounts/passwords.js';
import { storePassword } from '../accounts/store-password.js';
import { HostError } from '../platform/host-error.js';
import type { Settings } from '../platform/settings.js';
import { withConnection } from './with-connection.js';

/** The password is made here, since one given as an argument would stay in the shell's history. */
export async function resetPassword(settings: Settings, name: string): Promise<void> {
  const password = randomBytes(12).toString('hex');
  const hash = await hashPassword(password);
  await withConnection(settings, async (database) => {
    const [user] = await database.query<{ id: string; name: string }[]>(
      'SELECT id, name FROM users WHERE name_key = $1',
      [nameKey(tidyName(name))],
    );
    if (!user || !(await database.transaction((within) => storePassword(within, user.id, hash)))) {
      throw new HostError(`There is no user called ${name}.`);
    }
    console.log(`${user.name} is signed out everywhere. The new password is ${password}`);
  });
}
