import { hostOnBoardgameIo } from '../peers/boardgame-host.js';
import { hostOnEmmett } from '../peers/emmett-host.js';
import type { Cluster } from '../support/cluster.js';
import { hostFloor } from './floor-host.js';
import type { Host } from './host.js';
import { hostOurs } from './our-host.js';
import { startReceiver } from './receiver.js';

export const SIDE_NAMES = ['ours', 'webhooks', 'floor', 'boardgame.io', 'emmett'] as const;
export type SideName = (typeof SIDE_NAMES)[number];

interface SideDefinition {
  title: string;
  /** The package in bench/peers that it cannot run without. */
  needs?: string;
  createHost: (database: Cluster) => Host | Promise<Host>;
}

export const SIDES: Record<SideName, SideDefinition> = {
  ours: { title: 'Our server', createHost: hostOurs },
  webhooks: {
    title: 'Our server, with a webhook for every user',
    createHost: async (database) => hostOurs(database, await startReceiver()),
  },
  floor: { title: 'The floor: one INSERT a move, one SELECT a read', createHost: hostFloor },
  'boardgame.io': {
    title: 'boardgame.io with bgio-postgres',
    needs: 'bgio-postgres',
    createHost: hostOnBoardgameIo,
  },
  emmett: {
    title: 'Emmett on Fastify',
    needs: '@event-driven-io/emmett-postgresql',
    createHost: hostOnEmmett,
  },
};
