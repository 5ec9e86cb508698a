import { readFileSync } from 'node:fs';
import { useSite } from '../support/site.js';

const site = useSite();

test('openapi.json is what the server serves; `npm run openapi` renews it', () => {
  expect(JSON.parse(readFileSync('openapi.json', 'utf8'))).toEqual(site.api.document);
});
