import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { easyMove } from '../../bots/easy.js';
import { type BotLevel, sightOf } from '../../bots/index.js';
import { type Command, decide, type Move, type State } from '../../engine/index.js';
import { type Job, newJob, NOBODY } from '../../platform/jobs/job.entity.js';
import { JobsRepository, type LeasedJob } from '../../platform/jobs/jobs.repository.js';
import { JobsService } from '../../platform/jobs/jobs.service.js';
import { Log } from '../../platform/log.js';
import type { Report } from '../../platform/report.js';
import { Settings } from '../../platform/settings.js';
import { Threads } from '../../platform/threads.js';
import { requireDealt } from '../access.js';
import { eventsOf, type Game } from '../game.js';
import { MovesService } from '../moves/moves.service.js';
import { GameRegistry, type Totals } from '../registry.js';
import { ClocksRepository } from '../time/clocks.repository.js';
import type search from './search.worker.js';

/** `easy` is too quick to need a thread, so its turns do not queue behind the searches. */
const [QUICK, SEARCH] = ['bot-move', 'bot-search'];

@Injectable()
export class BotTurnsService implements Totals {
  constructor(
    private readonly database: DataSource,
    private readonly clocks: ClocksRepository,
    private readonly queue: JobsRepository,
    private readonly moves: MovesService,
    private readonly threads: Threads,
    private readonly log: Log,
    registry: GameRegistry,
    jobs: JobsService,
    { botThreads }: Settings,
  ) {
    registry.addReaction(queueBotTurn);
    registry.addTotals(this);
    const run = async ({ data }: LeasedJob<{ gameId: string }>): Promise<undefined> => {
      await this.moves.execute(data.gameId, (game) => this.choose(game));
    };
    jobs.register({ kind: QUICK, most: 20, mostPerUser: 4, leaseSeconds: 5, run });
    jobs.register({ kind: SEARCH, most: botThreads, leaseSeconds: 5, run });
    jobs.gauge('bot_turns_waiting', 'Games that wait for a bot.', [QUICK, SEARCH]);
  }

  /** A bot's turn has no deadline, so without its job the game would wait for ever. */
  async audit(report: Report): Promise<void> {
    for (const { gameId } of await this.clocks.forgottenBotTurns([QUICK, SEARCH])) {
      report.fault(`game ${gameId}: a bot is to move, but has no job`);
    }
  }

  async rebuild(): Promise<void> {
    const turns = await this.clocks.forgottenBotTurns([QUICK, SEARCH]);
    await this.queue.add(
      this.database.manager,
      turns.map((turn) => newJob(SEARCH, NOBODY, turn)),
    );
  }

  private async choose(game: Game): Promise<Command | null> {
    const bot = botToMove(game);
    if (!bot) return null;
    const { seat, level } = bot;
    const sight = sightOf(eventsOf(game), seat);
    const playing = (move: Move): Command => ({ type: 'play-turn', seat, by: 'bot', move });

    if (level !== 'easy') {
      try {
        const task = { level, sight, seed: randomInt(2 ** 31) };
        const move = await this.threads.run<typeof search>(
          'games/bot-turns/search.worker.js',
          task,
        );
        return legal(requireDealt(game), playing(move));
      } catch (error) {
        this.log.error(`A search in game ${game.id} failed; the easy bot moves instead.`, error);
      }
    }
    return playing(easyMove(sight.position, sight.options));
  }
}

function queueBotTurn(before: Game, after: Game): Job[] {
  const bot = botToMove(after);
  if (!bot || botToMove(before)?.turn === bot.turn) return [];
  return [newJob(bot.level === 'easy' ? QUICK : SEARCH, after.creatorId, { gameId: after.id })];
}

/** A seat whose player has left is played at the easy level. */
function botToMove({
  state,
  players,
}: Game): { seat: number; turn: number; level: BotLevel } | null {
  if (!state || state.toMove === null) return null;
  const { toMove: seat, turn } = state;
  const level = players[seat]?.bot ?? (state.seats[seat]?.left ? 'easy' : null);
  return level && { seat, turn, level };
}

function legal(state: State, command: Command): Command {
  const { refusal } = decide(state, command, (pile) => [...pile]);
  if (refusal) throw new Error(`It chose an illegal move: ${refusal.code}.`);
  return command;
}
