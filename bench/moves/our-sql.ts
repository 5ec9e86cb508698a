// All that this benchmark knows about our schema. Everything else goes through the API.

export const MOVE_TABLE = 'events';

// These two follow `SELECT count(*) FROM`.
export const STORED_MOVES = 'events WHERE version > 1';
export const PENDING_NOTICES = 'jobs';

/** A user for each of the tokens $1, with the scopes of the only token that exists so far. */
export const INSERT_USERS = `
  WITH new AS (
    SELECT gen_random_uuid() AS id, 'goat ' || n AS name, sha256(convert_to(token, 'UTF8')) AS hash
    FROM unnest($1::text[]) WITH ORDINALITY AS given (token, n)
  ), inserted AS (
    INSERT INTO users (id, name, name_key, created_at) SELECT id, name, name, now() FROM new
  )
  INSERT INTO tokens (id, digest, user_id, created_at, scopes)
  SELECT gen_random_uuid(), translate(encode(hash, 'base64'), '+/=', '-_'), id, now(),
    (SELECT scopes FROM tokens)
  FROM new`;

export const AGE_TOKENS = `UPDATE tokens SET last_used_at = now() - interval '1 day'`;
