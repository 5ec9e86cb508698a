import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/**
 * Stands between a browser and the site. Setting `meddle` lets a test change a request, or its
 * answer by returning a function. `paths` lists what has reached it.
 */
export async function proxyTo(site, meddle = undefined) {
  const server = createServer((request, response) => {
    proxy.paths.push(request.url);
    const pass = proxy.meddle?.(request, response);
    if (pass === false) return;
    const { method, headers } = request;
    const onward = forward(site.url + request.url, { method, headers }, (answer) =>
      pass ? pass(answer) : answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    paths: [],
    meddle,
    cut: () => server.closeAllConnections(),
    close: () => server.close().closeAllConnections(),
  };
  return proxy;
}
