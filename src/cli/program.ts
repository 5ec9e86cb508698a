import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_RULES, RULE_CHOICES } from '../engine/rules.js';
import { VERSION } from '../platform/package.js';
import { readSettings, type Settings } from '../platform/settings.js';
import type { ArenaOptions } from './arena/command.js';
import type { BackupOptions } from './backup.js';

const SETTINGS_HELP = `
Settings, from the environment:
  HOST, PORT    where to listen (127.0.0.1, 3000)
  DATABASE_URL  an existing PostgreSQL (unset: the embedded one)
  DATABASE_CONNECTIONS
                the most that one server opens, from 5 (21)
  DATA_DIR      the embedded database's folder (printed at start)
  POSTGRES_BIN  the folder of its initdb and postgres (unset: looked for)
  BOT_THREADS   threads for bots and reviews (half the cores, at most 4)
  TRUST_PROXY   the addresses whose X-Forwarded-For is believed (none)
  RATE_LIMIT    off lifts rate limits and quotas (on)
  SIGN_UP       open, invited or closed (open)
  LOG_LEVEL     trace, debug, info, warn, error, fatal or silent (info)
  PUBLIC_URL    where players reach this server, for links in notices
  SMTP_URL      the mail server; needs PUBLIC_URL (unset: no mail)
  MAIL_FROM     the sender (goat-n-goat@ and PUBLIC_URL's host)
  NOTICE_ALLOW_HOSTS
                private hosts that webhooks and push may call (none)
  METRICS_PORT, METRICS_HOST
                where to serve Prometheus metrics (unset: nowhere; 127.0.0.1)`;

const settings = (): Settings => readSettings(process.env);

export const program = new Command('goat-n-goat')
  .description("A server for playing the card game Goat 'n' Goat by post.")
  .version(VERSION)
  .addHelpText('afterAll', SETTINGS_HELP);

// Each command imports its code when it runs, so that --help and --version answer at once.
program
  .command('serve')
  .description('migrate the database and serve games')
  .action(async () => {
    // A wrong setting is reported before the server's code has loaded.
    const chosen = settings();
    await (await import('./serve.js')).serve(chosen);
  });

program
  .command('add-user')
  .description('make an account with a random password, even if sign-up is closed')
  .argument('<name>', "the new user's name")
  .action(async (name: string) => (await import('./users.js')).addUser(settings(), name));

program
  .command('reset-password')
  .description('give a user a new random password, and sign them out everywhere')
  .argument('<name>', "the user's name")
  .action(async (name: string) => (await import('./users.js')).resetPassword(settings(), name));

for (const [command, description, isHost] of [
  ['promote', 'make a user a host, who can run the site from its pages', true],
  ['demote', "take a host's role away", false],
] as const) {
  program
    .command(command)
    .description(description)
    .argument('<name>', "the user's name")
    .action(async (name: string) => (await import('./users.js')).setHost(settings(), name, isHost));
}

program
  .command('suspend')
  .description('lock a user out; their games and account are kept')
  .argument('<name>', "the user's name")
  .option('--reason <text>', 'what the user is told when they try to sign in')
  .action(async (name: string, { reason }: { reason?: string }) =>
    (await import('./users.js')).setSuspended(settings(), name, true, reason),
  );

program
  .command('unsuspend')
  .description('let a suspended user back in')
  .argument('<name>', "the user's name")
  .action(async (name: string) =>
    (await import('./users.js')).setSuspended(settings(), name, false),
  );

const clocks = program.command('clocks').description('pause, resume or extend every clock');
for (const [name, description, paused] of [
  ['status', 'say whether the clocks run', null],
  ['pause', 'stop every clock; moves are still taken', true],
  ['resume', 'start every clock again', false],
] as const) {
  clocks
    .command(name)
    .description(description)
    .action(async () => (await import('./clocks.js')).pauseClocks(settings(), paused));
}
clocks
  .command('extend')
  .description('move every deadline later')
  .argument('<duration>', 'such as 90m, 12h or 2d')
  .action(async (duration: string) =>
    (await import('./clocks.js')).extendClocks(settings(), duration),
  );

program
  .command('backup')
  .description('write the whole database to a file; safe while games go on')
  .argument('<file>', 'where to, or - for standard output')
  .option('--replace', 'overwrite the file if it exists', false)
  .action(async (file: string, options: BackupOptions) =>
    (await import('./backup.js')).backUp(settings(), file, options),
  );

program
  .command('restore')
  .description('fill an empty database from a backup; stop every server first')
  .argument('<file>', 'a backup, or - for standard input')
  .option('--replace', "erase goat-n-goat's data in the database", false)
  .action(async (file: string, options: BackupOptions) =>
    (await import('./backup.js')).restoreFile(settings(), file, options),
  );

program
  .command('audit')
  .description('replay every stored game, and compare it with its projections')
  .action(async () => (await import('./audit.js')).auditGames(settings()));

program
  .command('rebuild')
  .description('remake the projections and ratings from the logs; safe while games go on')
  .action(async () => (await import('./audit.js')).rebuildProjections(settings()));

program
  .command('replay')
  .description("tell a record's story; needs no server and no database")
  .argument('<file>', 'a record in JSON, or - for standard input')
  .action(async (file: string) => {
    const { replayFile } = await import('./replay.js');
    await replayFile(file);
  });

program
  .command('arena')
  .description('play bots against each other, with no server')
  .argument('<players...>', 'two to five of random, easy, medium, hard or the path of a module')
  .option('--games <count>', 'how many, rounded up to whole deals', wholeNumberFrom(1), 100)
  .option('--seed <number>', 'the same seed plays the same games', wholeNumberFrom(0), 1)
  .option('--iterations <count>', 'turns that hard imagines for each move', wholeNumberFrom(1))
  .addOption(tableOption('claim', 'how many goats a mountain takes'))
  .addOption(tableOption('mountains', 'which mountains are open'))
  .option('--final-round', 'one more turn each after the deck is out', false)
  .option('--json', 'print the result as JSON', false)
  .action(async (players: string[], options: ArenaOptions) => {
    const { arena } = await import('./arena/command.js');
    await arena(players, options);
  });

function tableOption(name: keyof typeof RULE_CHOICES, description: string): Option {
  return new Option(`--${name} <rule>`, description)
    .choices(RULE_CHOICES[name])
    .default(DEFAULT_RULES[name]);
}

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to 999999999.`);
  };
}
