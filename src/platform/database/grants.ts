import type pg from 'pg';
import type { SchemaObject } from './catalog.js';

/** One privilege of a role other than the owner. */
export interface Grant {
  /** The label of its table, column, sequence or view. */
  on: string;
  give: string;
  revoke: string;
  /** Whether the owner's default privileges would give it. */
  isDefault: boolean;
}

const GRANTS = `
  SELECT coalesce('table column ' || o.name || '.' || col, label) AS on,
    format('GRANT %s ON %s TO %s %s', privilege, o.name, role,
      CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END) AS give,
    format('REVOKE %s ON %s FROM %s CASCADE', privilege, o.name, role) AS revoke,
    col IS NULL AND EXISTS (
      SELECT FROM pg_default_acl, aclexplode(defaclacl) d
      WHERE defaclrole = relowner AND defaclnamespace IN (0, relnamespace)
        AND defaclobjtype::text = CASE relkind WHEN 'S' THEN 'S' ELSE 'r' END
        AND (d.grantee, d.privilege_type) = (g.grantee, g.privilege_type)
    ) AS "isDefault"
  FROM json_to_recordset($1) AS o (label text, name text)
  JOIN pg_class c ON c.oid = o.name::regclass,
  LATERAL (
    SELECT NULL, relacl UNION ALL
    SELECT quote_ident(attname), attacl FROM pg_attribute WHERE attrelid = c.oid AND NOT attisdropped
  ) AS lists (col, acl),
  aclexplode(acl) g,
  concat(privilege_type, ' (' || col || ')') AS privilege,
  coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC') AS role
  WHERE grantee <> relowner`;

export async function grantsOn(client: pg.ClientBase, objects: SchemaObject[]): Promise<Grant[]> {
  const relations = objects.filter(({ type }) => /^(table|sequence|(\w+ )?view)$/.test(type));
  return (await client.query<Grant>(GRANTS, [JSON.stringify(relations)])).rows;
}

/** Some hosts serve every new table over HTTP this way, and ours hold decks and password hashes. */
export async function revokeDefaultGrants(
  client: pg.ClientBase,
  objects: SchemaObject[],
): Promise<void> {
  const grants = (await grantsOn(client, objects)).filter(({ isDefault }) => isDefault);
  await client.query(grants.map(({ revoke }) => revoke).join(';'));
}
