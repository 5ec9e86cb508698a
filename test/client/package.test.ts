import { execFileSync, spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';

const HOOK = `
  import { writeSync } from 'node:fs';
  export const load = (url, context, next) => (writeSync(1, url + '\\n'), next(url, context));`;

/** The packages, Node built-ins and folders of ours that importing `entry` loads. */
function loadedBy(entry) {
  const script = `
    import { register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(HOOK)}`)});
    await import('${entry}');`;
  const urls = execFileSync(process.execPath, ['--input-type=module', '-e', script]).toString();
  const names = urls
    .trim()
    .split('\n')
    .map((url) => url.replace(pathToFileURL('dist/src/').href, '').replace(/.*node_modules\//, ''))
    .map((path) => path.split('/')[0]);
  return [...new Set(names)].sort();
}

test('the client loads two small packages, and nothing of the server or of Node', () => {
  expect(loadedBy('goat-n-goat/client')).toEqual(['client', 'eventsource-parser', 'openapi-fetch']);
});

test('the engine loads only itself', () => {
  expect(loadedBy('goat-n-goat/engine')).toEqual(['engine']);
});

test('the generated types match openapi.json; if not, run `npm run client`', () => {
  const check = spawnSync('npm', ['run', 'client', '--', '--check'], { encoding: 'utf8' });
  expect(check).toMatchObject({ status: 0 });
});
