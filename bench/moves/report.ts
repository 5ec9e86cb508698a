import { medianAndSpread } from '../support/figures.js';
import { perSecond } from '../support/load.js';
import type { Moves } from './games.js';
import { LANES } from './host.js';
import { COLD_USERS, type Findings, type Options, type Round } from './side.js';
import { type SideName, SIDES } from './sides.js';

export interface Result {
  name: SideName;
  rounds: Round[];
  findings: Findings;
}

type Figure = [label: string, of: (round: Round) => number, digits?: number];

const COLD: Figure = ['Cold moves a second', ({ cold }) => perSecond(cold)];
const COLD_P99: Figure = ['  p99 of a move, ms', ({ cold }) => cold.p99Ms, 1];
const WHOLE: Figure = ['Moves a second, whole games', ({ whole }) => perSecond(whole)];
const READS: Figure = ['Reads a second', ({ reads }) => perSecond(reads)];

/** A figure that is 0 in every round does not apply to that side. */
const FIGURES: Figure[] = [
  COLD,
  COLD_P99,
  ['  until every notice is sent', ({ cold }) => rateWithNotices(cold)],
  ['  notices delivered', ({ cold }) => cold.noticesDelivered],
  WHOLE,
  ['  p99 of a move, ms', ({ whole }) => whole.p99Ms, 1],
  ['  until every notice is sent', ({ whole }) => rateWithNotices(whole)],
  ['  notices delivered', ({ whole }) => whole.noticesDelivered],
  READS,
  ['  p99 of a read, ms', ({ reads }) => reads.p99Ms, 1],
];

export function printReport(results: Result[], engine: number[], { games }: Options): void {
  console.log(
    `\nCold moves: one in each of ${format(games)} games, among ${format(COLD_USERS.count)} users.`,
  );
  console.log(`${LANES} requests at once. Median (lowest to highest) of the rounds.`);
  for (const result of results) printSide(result);

  console.log('\nOur engine alone');
  print('Moves a second', medianAndSpread(engine));

  const isOurs = ({ name }: Result): boolean => name === 'ours' || name === 'webhooks';
  for (const ours of results.filter(isOurs)) {
    for (const theirs of results.filter((result) => !isOurs(result))) printRatios(ours, theirs);
  }
}

function printSide({ name, rounds, findings }: Result): void {
  console.log(`\n${SIDES[name].title}`);
  for (const [label, of, digits] of FIGURES) {
    const values = rounds.map(of);
    if (values.some(Boolean)) print(label, medianAndSpread(values, digits));
  }
  const { storage, answersBeforeStoring } = findings;
  print('Bytes a finished game', `${format(storage.all)}, over ${storage.games} games`);
  print('  the table of moves alone', format(storage.moveTable));
  print('  all, after VACUUM FULL', format(storage.packed));
  print('Answers before it stores', answersBeforeStoring ? 'yes' : 'no');
}

/** Each ratio is taken within a round, because a machine's speed drifts between rounds. */
function printRatios(ours: Result, theirs: Result): void {
  console.log(`\n${ours.name} ÷ ${theirs.name}`);
  for (const [label, of] of [COLD, COLD_P99, WHOLE, READS]) {
    const ratios = ours.rounds.map((round, index) => of(round) / of(theirs.rounds[index] as Round));
    print(label, medianAndSpread(ratios, 2));
  }
  const bytes = ours.findings.storage.all / theirs.findings.storage.all;
  print('Bytes a finished game', bytes.toFixed(2));
}

function rateWithNotices({ requests, seconds, drainSeconds, noticesDelivered }: Moves): number {
  return noticesDelivered > 0 ? requests / (seconds + drainSeconds) : 0;
}

function format(value: number): string {
  return Math.round(value).toLocaleString('en');
}

function print(label: string, text: string): void {
  console.log(`  ${label.padEnd(30)}${text}`);
}
