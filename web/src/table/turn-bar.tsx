import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { SignInLink } from '../account/sign-in.js';
import { Refusal } from '../controls/refusal.js';
import { TimeLeft } from '../controls/time-left.js';
import { NextGame } from '../game/next-game.js';
import { leavingCallsOff } from '../game/other-people.js';
import { isOutOfTouch } from '../shell/out-of-touch.js';
import { me } from '../shell/session.js';
import { counted, namesAt } from '../shell/words.js';
import { type Consequence, consequencesOf } from './cost.js';
import { nextStep, NOTHING_PICKED, type Step } from './draft.js';

import type { MyTurn } from './use-turn.js';

interface Props {
  game: Schemas['Game'];
  mine: MyTurn;
  /** Takes the keyboard's focus when the button that had it is about to go. */
  onDone: () => void;
}

/** Says what may be done now and what it would cost, and sends the move. */
export function TurnBar({ game, mine, onDone }: Props): JSX.Element {
  const { turn, draft, preview, isSending } = mine;
  const step = turn && nextStep(turn, draft);
  return (
    <section class={`area-bar turn-bar ${turn ? 'mine' : ''}`} aria-label="This turn">
      <div class="prompt">
        <div role="status">
          <b>
            {isSending ? 'Sending your move…' : step ? promptFor(step) : waitingFor(game, mine)}
          </b>
          <p class="consequences">
            {isSending ? (
              <span class="late">
                It is sent until it lands, and cannot be taken back. Keep this site open.
              </span>
            ) : (
              (preview ? consequencesOf(preview, draft.claim) : stakesIn(game)).map(
                ({ text, isWarning }) => (
                  <span key={text} class={isWarning ? 'warning' : undefined}>
                    {text}{' '}
                  </span>
                ),
              )
            )}
          </p>
        </div>
        {!preview && <TimeLeft game={game} />}
        <Refusal error={mine.error} />
      </div>
      {!me.value && !mine.isLocal && <SignInLink look="button">Sign in to play</SignInLink>}
      {turn && draft.play.length > 0 ? (
        <div class="buttons">
          <button
            class="primary"
            disabled={!mine.confirm || isSending}
            onClick={() => {
              onDone();
              mine.confirm?.();
            }}
          >
            Confirm
          </button>
          <button
            disabled={isSending}
            onClick={() => {
              onDone();
              mine.setDraft(NOTHING_PICKED);
            }}
          >
            Take back
          </button>
        </div>
      ) : (
        !mine.isLocal && <NextGame after={game.id} />
      )}
    </section>
  );
}

function promptFor(step: Step): string {
  switch (step.name) {
    case 'play':
      return 'Your turn. Pick goats of one number from your hand.';
    case 'take':
      return `Take ${counted(step.count, 'card')} from the row.`;
    case 'discard':
      return `Pick ${counted(step.count, 'card')} to discard.`;
    case 'confirm':
      return 'Ready to confirm.';
  }
}

function waitingFor(game: Schemas['Game'], { isLocal }: MyTurn): string {
  if (isOutOfTouch.value && !isLocal) return 'Reconnecting… The game may have gone on.';
  const seat = game.position?.toMove ?? 0;
  const name = namesAt(game)[seat] ?? '';
  return game.players[seat]?.left
    ? `The bot in the seat of ${name} is to move.`
    : `${name} is to move.`;
}

function stakesIn(game: Schemas['Game']): Consequence[] {
  if (!game.players[game.you ?? -1]?.nextMissForfeits) return [];
  const loss = leavingCallsOff(game) ? 'the game is called off' : 'you lose your seat';
  return [{ text: `If your time runs out, ${loss}.`, isWarning: !leavingCallsOff(game) }];
}
