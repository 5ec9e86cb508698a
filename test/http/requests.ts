import { resolved } from '../support/api.js';

const JUNK = [
  ...[
    null,
    true,
    0,
    -1,
    1.5,
    2 ** 31,
    1e21,
    '1e9',
    '',
    ' ',
    'a\0b',
    '\ud800',
    '🐐',
    "'; --",
    '%',
    '\r\n',
  ],
  ...[
    'x'.repeat(3000),
    '00000000-0000-0000-0000-000000000000',
    '9999-99-99T00:00:00Z',
    '0000-01-01T00:00:00Z',
  ],
  ...[[], [null], [[]], ['R1', 7], {}, { color: {} }, [{}]],
];

/**
 * Builds requests from the document alone. `known(name, operation)` offers real values for the
 * fields that a schema cannot guess: ids, names, passwords and URLs.
 */
export function requestMaker(document, random, known) {
  const pick = (items) => items[random(items.length)];
  const oneIn = (count) => random(count) === 0;

  function valueOf(part, name, operation) {
    const real = known(name, operation);
    if (real) return pick(real);
    const schema = resolved(document, part);
    if (schema.anyOf) return valueOf(pick(schema.anyOf), name, operation);
    if (schema.enum) return pick(schema.enum);
    switch (pick([schema.type].flat())) {
      case 'object':
        return Object.fromEntries(
          Object.entries(schema.properties)
            .filter(([field]) => schema.required?.includes(field) || oneIn(2))
            .map(([field, inner]) => [field, valueOf(inner, field, operation)]),
        );
      case 'array':
        return Array.from({ length: (schema.minItems ?? 0) + random(3) }, () =>
          valueOf(schema.items, '', operation),
        );
      case 'integer':
        return oneIn(4) ? schema.maximum : schema.minimum + random(3);
      case 'boolean':
        return oneIn(2);
      case 'null':
        return null;
      default:
        return schema.examples?.[0] ?? pick(['1', 'g'.repeat(schema.maxLength ?? 8)]);
    }
  }

  /** One field, at any depth, is dropped, replaced or joined by an unknown one. */
  function spoiled(value) {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || oneIn(8)) return pick(JUNK);
    const key = oneIn(8) ? pick(['unknown', 'constructor']) : pick(keys);
    const inner = oneIn(6) ? undefined : spoiled(Object.hasOwn(value, key) ? value[key] : null);
    return Object.assign(structuredClone(value), { [key]: inner });
  }

  function valid(operation) {
    const request = { path: {}, query: {}, header: {}, body: undefined };
    for (const parameter of operation.parameters.map((each) => resolved(document, each))) {
      if (!parameter.required && !oneIn(4)) continue;
      request[parameter.in][parameter.name] = valueOf(parameter.schema, parameter.name, operation);
    }
    const schema = operation.requestBody?.content['application/json'].schema;
    return { ...request, body: schema && valueOf(schema, '', operation) };
  }

  function invalid(operation) {
    const request = valid(operation);
    const parameters = operation.parameters.map((each) => resolved(document, each));
    if (request.body && !oneIn(3)) return { ...request, body: spoiled(request.body) };
    if (operation.method !== 'get' && oneIn(3)) {
      return {
        ...request,
        ...pick([
          { body: { text: 'x'.repeat(70_000) } },
          { body: {}, header: { 'Content-Type': 'text/plain' } },
          { body: { unknown: 1 } },
        ]),
      };
    }
    const { in: place, name } = pick([...parameters, { in: 'query', name: 'unknown' }]);
    request[place][name] = pick(JUNK);
    return request;
  }

  return { valid, invalid };
}

/** A request as `fetch` takes it. */
export function encoded(operation, { path, query, header, body }) {
  const text = (value) =>
    Buffer.from(typeof value === 'string' ? value : JSON.stringify(value)).toString();
  const escaped = (value) => encodeURIComponent(text(value));
  // An empty part would make it another route's path.
  const route = operation.path.replace(/{(\w+)}/g, (_, name) => escaped(path[name]) || '-');
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, text(value)]),
  );
  const headers = Object.entries(header).map(([name, value]) => [
    name,
    text(value).replace(/[^ -~]/g, '?'),
  ]);
  return {
    url: `${route}?${search}`,
    method: operation.method.toUpperCase(),
    headers: {
      ...(body !== undefined && { 'Content-Type': 'application/json' }),
      ...Object.fromEntries(headers),
    },
    body: JSON.stringify(body),
  };
}
