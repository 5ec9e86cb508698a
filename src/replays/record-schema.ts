import { createRequire } from 'node:module';

const PREFIX = '#/components/schemas/';

/** The record's part of the published OpenAPI document, as a JSON Schema that stands alone. */
export function recordSchema(): object {
  const { components } = createRequire(import.meta.url)('goat-n-goat/openapi.json') as {
    components: { schemas: Record<string, object> };
  };
  const texts = new Map<string, string>();
  const names = new Set(['GameRecord']);
  for (const name of names) {
    const text = JSON.stringify(components.schemas[name]);
    texts.set(name, text);
    for (const part of text.split(PREFIX).slice(1)) names.add(part.slice(0, part.indexOf('"')));
  }
  const definitions = [...texts].map(([name, text]): [string, object] => {
    const schema = JSON.parse(text.replaceAll(PREFIX, '#/$defs/'), (key, value: unknown) =>
      key === 'example' ? undefined : value,
    ) as object;
    return [name, 'properties' in schema ? { ...schema, additionalProperties: false } : schema];
  });
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    $ref: '#/$defs/GameRecord',
    $defs: Object.fromEntries(definitions),
  };
}
