import { Agent } from 'node:http';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import supertest from 'supertest';

/** Every operation of an OpenAPI document, so that tests cover a new route unasked. */
export function operationsOf(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
}

/** What a part of the document refers to, or the part itself. */
export function resolved(document, part) {
  if (!part.$ref) return part;
  const [, , kind, name] = part.$ref.split('/');
  return document.components[kind][name];
}

/** Holds answers to the document: status, error code, shape, and no field that it does not name. */
function checkerFor(document) {
  const ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false }));
  const components = structuredClone(document.components);
  for (const schema of Object.values(components.schemas)) {
    if (schema.properties) schema.additionalProperties = false;
  }
  ajv.addSchema({ components }, 'api');
  const operations = operationsOf(document)
    .sort((a, b) => a.path.localeCompare(b.path))
    .reverse()
    .map((each) => ({ ...each, pattern: new RegExp(`^${each.path.replace(/{\w+}/g, '[^/]+')}$`) }));

  return (method, url, { status, type, body }) => {
    const path = url.split('?')[0];
    const operation = operations.find((each) => each.method === method && each.pattern.test(path));
    if (!operation) return;
    const fail = (why) => {
      throw new Error(`${method} ${url} answered ${status} ${JSON.stringify(body)}: ${why}`);
    };
    const response = resolved(document, operation.responses[status] ?? fail('undocumented status'));
    if (status >= 400 && !operation['x-problem-codes'].includes(body.code))
      fail('undocumented code');
    if (status === 204 || status === 304) return;
    const { schema } = response.content[type] ?? fail(`undocumented type ${type}`);
    // These have tests of their own.
    if (type === 'application/x-ndjson' || !schema.$ref) return;
    const validate = ajv.getSchema(`api${schema.$ref}`);
    if (!validate(body)) fail(ajv.errorsText(validate.errors));
  };
}

let documented;

/** A client of the server at `url`. `as(token)` gives one that is signed in. */
export async function connect(url) {
  documented ??= supertest(url)
    .get('/openapi.json')
    .then(({ body }) => ({ document: body, check: checkerFor(body) }));
  const { document, check } = await documented;

  const agent = new Agent({ keepAlive: true });

  const as = (token?) => {
    const send = async (method, path, body?, headers = {}) => {
      const request = supertest(url)[method](path).agent(agent).set(headers);
      if (token) request.set('Authorization', `Bearer ${token}`);
      const response = await request.send(body);
      check(method, path, response);
      return response;
    };
    return {
      url,
      document,
      check,
      as,
      send,
      get: (path, headers?) => send('get', path, undefined, headers),
      post: (path, body?, headers?) => send('post', path, body, headers),
      put: (path, body?) => send('put', path, body),
      patch: (path, body?) => send('patch', path, body),
      delete: (path, body?) => send('delete', path, body),
    };
  };
  return as();
}

/** The body of an answer that had to succeed. */
export async function ok(pending) {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Expected success, got ${status} ${JSON.stringify(body)}`);
  return body;
}

/** As in "409 stale-turn". */
export async function outcome(pending) {
  const { status, body } = await pending;
  return status >= 400 ? `${status} ${body.code}` : `${status}`;
}
