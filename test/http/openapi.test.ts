import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { settled, useReceiver } from '../notifications/receivers.js';
import { ok, operationsOf, resolved } from '../support/api.js';
import { signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const receiver = useReceiver();
const site = useSite({ env: { NOTICE_ALLOW_HOSTS: '127.0.0.1' } });
const document = JSON.parse(readFileSync('openapi.json', 'utf8'));
const operations = operationsOf(document);
const schemas = Object.entries(document.components.schemas);

const ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false }));
const components = structuredClone(document.components);
for (const schema of Object.values(components.schemas)) {
  if (schema.properties) schema.additionalProperties = false;
}
ajv.addSchema({ components }, 'api');
const faultsIn = (value, schema) =>
  ajv.validate(schema.$ref ? `api${schema.$ref}` : schema, value) ? [] : ajv.errors;

/** The paths of the objects within `part` that `isFault` picks out. */
function find(isFault, part, path = '') {
  if (typeof part !== 'object' || part === null) return [];
  const inner = Object.entries(part).flatMap(([key, value]) =>
    find(isFault, value, `${path}/${key}`),
  );
  return isFault(part, path) ? [path, ...inner] : inner;
}

test('openapi.json is what the server serves; `npm run openapi` renews it', () => {
  expect(document).toEqual(site.api.document);
});

test('every operation has a camelCase id, a summary and a described tag', () => {
  const described = document.tags.map(({ name }) => name);
  for (const { operationId, summary, tags } of operations) {
    expect(operationId).toMatch(/^[a-z][A-Za-z]+$/);
    expect(summary).toMatch(/^[A-Z]/);
    expect(described).toContain(tags[0]);
  }
});

test('every body has an example that fits its schema; they are in src/openapi/examples/', () => {
  for (const { requestBody = {}, responses } of operations) {
    for (const part of [requestBody, ...Object.values(responses)]) {
      for (const { schema, examples = {} } of Object.values(
        resolved(document, part).content ?? {},
      )) {
        const faults = Object.values(examples).map((example) =>
          faultsIn(resolved(document, example).value, schema),
        );
        expect([schema.$ref, faults.length > 0, faults.flat()]).toEqual([schema.$ref, true, []]);
      }
    }
  }
});

test('no schema is a bare object, has a nameless set of choices, or is written for 3.0', () => {
  const { schemas } = document.components;
  expect(
    find(
      ({ type, properties = {} }) =>
        [type].flat().includes('object') && Object.keys(properties).length === 0,
      schemas,
    ),
  ).toEqual([]);
  expect(find((part, path) => part.enum?.length > 1 && path.lastIndexOf('/') > 0, schemas)).toEqual(
    [],
  );
  expect(find((part) => 'nullable' in part || 'example' in part, document)).toEqual([]);
});

test('every named enum is described; the words are in src/openapi/schemas.ts', () => {
  expect(schemas.filter(([, schema]) => schema.enum && !schema.description)).toEqual([]);
});

test('no two schemas are the same', () => {
  const shapes = schemas.map(([, schema]) => JSON.stringify({ ...schema, description: undefined }));
  expect(schemas.filter((_, index) => shapes.indexOf(shapes[index]) < index)).toEqual([]);
});

test.each(['standard', 'discord', 'slack'])(
  'a %s webhook is called as described',
  async (format) => {
    const { parameters, requestBody } = document.webhooks[`${format}Notice`].post;
    const people = await signUpMany(site, 2);
    const { url, calls } = receiver.endpoint();
    const { id } = await ok(people[0].post('/v1/me/webhooks', { url, format }));
    await ok(people[0].post(`/v1/me/webhooks/${id}/test`));
    await startGame(people);
    await settled(site);

    expect(calls.length).toBeGreaterThan(1);
    for (const { headers, body } of calls) {
      expect(faultsIn(JSON.parse(body), requestBody.content['application/json'].schema)).toEqual(
        [],
      );
      for (const header of parameters)
        expect(headers).toHaveProperty(resolved(document, header).name);
    }
  },
);
