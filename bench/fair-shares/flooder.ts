// A process of its own, so that sending a flood does not delay the bystander's requests.

import { type Flood, flood } from '../support/flood.js';

process.on(
  'message',
  (order: Flood) => void flood(order).then((statuses) => process.send?.(statuses)),
);
