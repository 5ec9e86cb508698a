import { Games1798884000000 } from './1798884000000-games.js';
import { Clocks1798885000000 } from './1798885000000-clocks.js';
import { Notifications1798886000000 } from './1798886000000-notifications.js';
import { Chat1798887000000 } from './1798887000000-chat.js';
import { Clients1798888000000 } from './1798888000000-clients.js';
import { Replays1798889000000 } from './1798889000000-replays.js';
import { Standings1798890000000 } from './1798890000000-standings.js';
import { Thinking1798891000000 } from './1798891000000-thinking.js';
import { Hosting1798892000000 } from './1798892000000-hosting.js';
import { Stamps1798893000000 } from './1798893000000-stamps.js';
import { Jobs1798894000000 } from './1798894000000-jobs.js';
import { GameTime1798895000000 } from './1798895000000-game-time.js';
import { PushTokens1798897000000 } from './1798897000000-push-tokens.js';
import { Visits1798898000000 } from './1798898000000-visits.js';
import { ChatNotices1798899000000 } from './1798899000000-chat-notices.js';
import { Challenges1798900000000 } from './1798900000000-challenges.js';
import { Tournaments1798901000000 } from './1798901000000-tournaments.js';
import { Hosts1798902000000 } from './1798902000000-hosts.js';
import { Apps1798903000000 } from './1798903000000-apps.js';

/** Oldest first. A released migration is never edited: add another. */
export const MIGRATIONS = [
  Games1798884000000,
  Clocks1798885000000,
  Notifications1798886000000,
  Chat1798887000000,
  Clients1798888000000,
  Replays1798889000000,
  Standings1798890000000,
  Thinking1798891000000,
  Hosting1798892000000,
  Stamps1798893000000,
  Jobs1798894000000,
  GameTime1798895000000,
  PushTokens1798897000000,
  Visits1798898000000,
  ChatNotices1798899000000,
  Challenges1798900000000,
  Tournaments1798901000000,
  Hosts1798902000000,
  Apps1798903000000,
];
