import { gateways } from '../../src/platform/container.js';
import { readSettings } from '../../src/platform/settings.js';

test("a container's gateway is that of its default route", () => {
  const routes = [
    'Iface\tDestination\tGateway \tFlags',
    'eth0\t00000000\t010012AC\t0003',
    'eth0\t000012AC\t00000000\t0001',
    'tun0\t00000000\t00000000\t0001',
  ];
  expect(gateways(routes.join('\n'))).toEqual(['172.18.0.1']);
});

test.each([
  ['loopback', '127.0.0.1', ['loopback', ...gateways()]],
  ['loopback', '0.0.0.0', ['loopback']],
  ['loopback', '', ['loopback']],
  ['10.0.0.5', '127.0.0.1', ['10.0.0.5']],
])('TRUST_PROXY=%s, with the port published on "%s"', (proxy, address, trusted) => {
  const { trustProxy } = readSettings({ TRUST_PROXY: proxy, CONTAINER_PUBLISHED_ON: address });
  expect(trustProxy).toEqual(trusted);
});
