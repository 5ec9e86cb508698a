import { readdirSync, readFileSync } from 'node:fs';

const MAY_IMPORT = JSON.parse(readFileSync('test/architecture/may-import.json', 'utf8'));

const FILES = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
  .map((path) => ({
    path,
    folder: path.split('/')[0],
    code: readFileSync(`src/${path}`, 'utf8').replace(/\/\*[^]*?\*\/|^\s*\/\/.*$/gm, ''),
  }));

/** A table belongs to the folder of its entity. It is found by its own name, or its entity's. */
const OWNERS = new Map(
  FILES.flatMap(({ folder, code }) =>
    [...code.matchAll(/@Entity\('(\w+)'\)[^]*?class (\w+)/g)].flatMap(([, table, entity]) => [
      [table, folder],
      [entity, folder],
    ]),
  ),
);

const WRITES =
  /(?:INSERT INTO|UPDATE|DELETE FROM|TRUNCATE) (\w+)|\.(?:insert|upsert|update|delete|save|into)\((\w+)|deleteInParts\([\w.\s]+,\s*'(\w+)'|Projection<(\w+)>/g;
const READS = /(?:FROM|JOIN) (\w+)|\.(?:find|exists|count)\w*\((\w+)/g;
const USES_DATABASE =
  /\b(?:SELECT|INSERT INTO|UPDATE \w+ SET|DELETE FROM)\b|\w\)?\.query\b|\b(?:transaction|manager)\.(?!transaction|queryRunner)\w+\(|Repository</;
/** Beside repositories, only what deals with connections or with the database as a whole. */
const MAY_USE_DATABASE =
  /\.(repository|sql)\.ts$|^platform\/database\/|^hosting\/(backup|embedded)\//;

/** As in "chat/chat.repository.ts: users", for each use that `isAllowed` refuses. */
function refused(pattern, isAllowed, files = FILES) {
  return files.flatMap(({ path, folder, code }) =>
    [...code.matchAll(pattern)]
      .map((match) => match.slice(1).find(Boolean))
      .filter((name) => OWNERS.has(name) && !isAllowed(folder, OWNERS.get(name)))
      .map((name) => `${path}: ${name}`),
  );
}

const isOwner = (folder, owner) => folder === owner;
const mayImport = (folder, owner) => folder === owner || MAY_IMPORT[folder]?.includes(owner);

test('only repositories use the database', () => {
  const users = FILES.filter(({ code }) => USES_DATABASE.test(code)).map(({ path }) => path);
  expect(users).toContain('games/games.repository.ts');
  expect(users.filter((path) => !MAY_USE_DATABASE.test(path))).toEqual([]);
});

test('only its owner writes a table', () => {
  expect(refused(WRITES, isOwner)).toEqual([]);
});

test('a table is read only by folders that may import its owner', () => {
  const features = FILES.filter(({ path }) => !path.startsWith('hosting/backup/'));
  expect(refused(READS, mayImport, features)).toEqual([]);
});

test.each([
  ['UPDATE users SET name = NULL', WRITES, isOwner],
  ['transaction.delete(Listing, {})', WRITES, isOwner],
  ['SELECT FROM messages JOIN invitations', READS, mayImport],
])('these checks would catch %s in chat/', (code, pattern, isAllowed) => {
  expect(refused(pattern, isAllowed, [{ path: 'chat/x.ts', folder: 'chat', code }])).toHaveLength(
    1,
  );
});
