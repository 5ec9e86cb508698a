import type pg from 'pg';

/** Something in the schema that we use, whoever made it. */
export interface SchemaObject {
  /** As in `table users` or `trigger gap_free on events`. The same on every PostgreSQL. */
  label: string;
  type: string;
  /** Quoted for SQL, and without the schema. */
  name: string;
  /** Outlasts a new name, but not a dump. */
  address: string;
  /** The label of the table that it would be dropped with. */
  partOf: string | null;
  madeInThisTransaction: boolean;
}

export const OUR_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';

// pg_depend knows every kind of object, so a kind that no migration makes yet needs no change here.
const OBJECTS = `
  WITH members AS (
    SELECT classid, objid, xmin AS maker FROM pg_depend
    WHERE refclassid = 'pg_namespace'::regclass AND refobjid = ${OUR_SCHEMA}
  ), tables AS (
    SELECT tableoid AS classid, oid, xmin AS maker, relrowsecurity, reloptions FROM pg_class
    WHERE relnamespace = ${OUR_SCHEMA} AND relkind IN ('r', 'p')
  ), objects (classid, objid, objsubid, aspect, parent, maker) AS (
    SELECT classid, objid, 0, '', NULL::oid, maker FROM members
    UNION ALL
    SELECT d.classid, objid, 0, '', t.oid, d.xmin
    FROM tables t JOIN pg_depend d ON (refclassid, refobjid, deptype) = (t.classid, t.oid, 'a')
    -- Only PostgreSQL 18 and later count NOT NULL as a constraint.
    WHERE (d.classid, objid) NOT IN (SELECT tableoid, oid FROM pg_constraint WHERE contype = 'n')
    UNION ALL
    SELECT classid, oid, attnum, '', oid, a.xmin
    FROM tables JOIN pg_attribute a ON attrelid = oid AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT classid, oid, objsubid, 'comment on ', oid, d.xmin
    FROM tables JOIN pg_description d ON (classoid, objoid) = (classid, oid)
    UNION ALL
    SELECT classid, oid, 0, 'row security on ', oid, maker FROM tables WHERE relrowsecurity
    UNION ALL
    SELECT classid, oid, 0, option || ' on ', oid, maker FROM tables, unnest(reloptions) option
  )
  SELECT DISTINCT ON (label) aspect || type || ' ' || short.name AS label, aspect || type AS type,
    short.name, concat_ws('/', classid, objid, objsubid, nullif(aspect, '')) AS address,
    'table ' || (SELECT quote_ident(relname) FROM pg_class WHERE oid = parent) AS "partOf",
    (maker = pg_current_xact_id_if_assigned()::xid) IS TRUE AS "madeInThisTransaction"
  FROM objects, pg_identify_object(classid, objid, objsubid),
    replace(replace(' ' || identity, ' ' || quote_ident(current_schema()) || '.', ' '),
      '(' || quote_ident(current_schema()) || '.', '(') AS bare, ltrim(bare) AS short (name)
  WHERE identity IS NOT NULL
  ORDER BY label, parent`;

export async function schemaObjects(client: pg.ClientBase): Promise<SchemaObject[]> {
  return (await client.query<SchemaObject>(OBJECTS)).rows;
}
