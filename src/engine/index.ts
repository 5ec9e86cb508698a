// The rules of docs/rules.md as pure functions, with no clock, no generator and no I/O.
//
//   deal(players, rules, shuffle)    the first event
//   decide(state, command, shuffle)  the next event, or a refusal
//   evolve(state, event)             the next state
//   viewPosition, viewEvent          what one viewer may see of either
//
// Read event.ts first, then decide.ts and evolve.ts.

export { branchOf, lastBranchPoint } from './branch.js';
export {
  ALL_GOATS,
  byColor,
  CARDS,
  colorOf,
  COLORS,
  numberOf,
  type Card,
  type Color,
} from './card.js';
export { deal } from './deal.js';
export { decide, type Command, type Decision, type PlayTurn } from './decide.js';
export { END_REASONS, resultOf, type Ending, type EndReason, type SeatResult } from './ending.js';
export { moveOf, type Dealt, type GameEvent, type Left, type TurnPlayed } from './event.js';
export { evolve, replay, start } from './evolve.js';
export { flocksAfter, goatsLost, type Flocks } from './flock.js';
export type { Leave } from './leaving.js';
export type { Mountain, Mountains } from './mountain.js';
export { storedEvents, type Log } from './log-of-views.js';
export { CHOOSERS, moveIn, sameMove, type Chooser, type Move, type SentMove } from './move.js';
export { optionsFor, type Option } from './option.js';
export { playRecord, RecordFault, type ClaimedRecord } from './play-record.js';
export { minus, plus, sameCards, sorted, type Pile } from './pile.js';
export { optionsAt, previewAt, type Preview, type Trial } from './preview.js';
export { randomMove } from './random-move.js';
export { seededRandom, shuffled, type Random, type Shuffle } from './random.js';
export {
  formatOf,
  RECORD_FORMAT,
  RECORD_FORMATS,
  recordOf,
  type GameRecord,
  type Leaver,
  type RecordedMove,
} from './record.js';
export { REFUSAL_CODES, type Refusal, type RefusalCode } from './refusal.js';
export {
  DEFAULT_RULES,
  rulesFrom,
  discardCountFor,
  goatsNeeded,
  HAND_LIMIT,
  MAX_PLAYERS,
  MIN_PLAYERS,
  passesFor,
  ROW_SIZE,
  RULE_CHOICES,
  takeCountFor,
  type Rules,
} from './rules.js';
export { LEAVE_REASONS, penaltiesOf, scoreOf, type LeaveReason, type Seat } from './seat.js';
export { deckOf, seatAt, type State } from './state.js';
export {
  viewerOf,
  viewEvent,
  viewPosition,
  type DealtView,
  type EventView,
  type LeftView,
  type PositionView,
  type SeatView,
  type TurnPlayedView,
  type Viewer,
} from './view.js';
