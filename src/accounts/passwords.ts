import { hash, verify } from '@node-rs/argon2';
import { Text } from '../platform/http/fields.js';

// OWASP's settings for argon2id, the library's default algorithm. It works off the event loop.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function hashPassword(password: string): Promise<string> {
  return hash(password, COST);
}

export async function passwordFits(password: string, stored: string | null): Promise<boolean> {
  return stored !== null && verify(stored, password);
}

/** Spaces count. Only the Unicode form is evened out, since keyboards differ in it. */
export function Password(min = 8): PropertyDecorator {
  return Text({
    min,
    max: 256,
    example: 'three goats on a hill',
    tidy: (password) => password.normalize('NFKC'),
  });
}
