import type { Reason } from './review-reasons.js';

/** In English. "It" is the better move, and a deal is one way that the unseen cards might lie. */
export function explain(reasons: readonly Reason[]): string {
  return reasons.map(sentenceOf).join(' ');
}

function sentenceOf(reason: Reason): string {
  const { better, other } = reason;
  const deals = `in ${percent(better)} of deals, against ${percent(other)}`;
  const means = `${better.toFixed(1)} on average, against ${other.toFixed(1)}`;
  switch (reason.kind) {
    case 'lost-now':
      return `It keeps ${counted(other - better, `${reason.color} goat`)} that the other move loses.`;
    case 'discards-now':
      return `It discards ${better === 0 ? 'nothing' : counted(better, 'card')}, where the other move discards ${other}.`;
    case 'claim-now':
      return `It claims the ${reason.color} ${reason.value} now.`;
    case 'claim-next':
      return `It leads to the ${reason.color} ${reason.value} next turn ${deals}.`;
    case 'rival-claim':
      return `A rival then claims the ${reason.color} ${reason.value} at once ${deals}.`;
    case 'ends-now':
      return 'It ends the game in first place.';
    case 'later-penalties':
      return `It brings fewer penalty cards in the next turns: ${means}.`;
    case 'later-mountains':
      return `It wins more points of mountains in the next turns: ${means}.`;
    case 'flocks':
      return `It leaves more goats in the flocks a few turns on: ${means}.`;
    case 'chance':
      return `Its chance of winning is about ${percent(better)}, against ${percent(other)}.`;
  }
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
