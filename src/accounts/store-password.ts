import type { EntityManager } from 'typeorm';

/**
 * Sets the password and revokes every token. It says `false` for a deleted user, who stays deleted.
 * Plain SQL, since the host's command runs it too, and loads no entities.
 */
export async function storePassword(
  transaction: EntityManager,
  userId: string,
  passwordHash: string,
): Promise<boolean> {
  const [, count] = await transaction.query<[unknown[], number]>(
    'UPDATE users SET password_hash = $2 WHERE id = $1 AND name IS NOT NULL',
    [userId, passwordHash],
  );
  // A second statement, so that it sees the token of a sign-in that the first one waited for.
  await transaction.query('DELETE FROM tokens WHERE user_id = $1', [userId]);
  return count > 0;
}
