import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AccountsService } from '../../accounts/accounts.service.js';
import { nameKey } from '../../accounts/names.js';
import { UsersRepository } from '../../accounts/users.repository.js';
import { PartingService } from '../../lobby/parting.service.js';
import { Hints, topic } from '../../platform/database/hints.js';
import { idIn, type Page, PAGE_SIZE, pageOf } from '../../platform/http/pages.js';
import type { LeasedJob } from '../../platform/jobs/jobs.repository.js';
import { JobsService } from '../../platform/jobs/jobs.service.js';
import { Problem } from '../../platform/problems/problem.js';
import { TournamentDataService } from '../../tournaments/tournament-data.service.js';
import type { HostActionKind } from '../log/host-action.entity.js';
import { type Host, HostLogService } from '../log/host-log.service.js';
import { PeopleQuery, Person, showPerson } from './people.dto.js';

/** The job by which a migration has a user who is suspended already leave their open tables. */
const JOB = 'suspension';

/** What a host can do to an account. The commands and the API both call this. */
@Injectable()
export class PeopleService {
  constructor(
    private readonly database: DataSource,
    private readonly accounts: AccountsService,
    private readonly users: UsersRepository,
    private readonly parting: PartingService,
    private readonly tournaments: TournamentDataService,
    private readonly log: HostLogService,
    private readonly hints: Hints,
    jobs: JobsService,
  ) {
    const run = async ({ userId }: LeasedJob): Promise<undefined> => {
      await database.transaction((transaction) => parting.unseatEverywhere(transaction, userId));
    };
    jobs.register({ kind: JOB, most: 1, leaseSeconds: 15, run });
  }

  async list(query: PeopleQuery): Promise<Page<Person>> {
    const { cursor, limit = PAGE_SIZE, name = '', ...flags } = query;
    const users = await this.users.list(nameKey(name), flags, idIn(query), limit + 1);
    return pageOf(users.map(showPerson), limit, ({ id }) => id);
  }

  async read(nameOrId: string): Promise<Person> {
    return showPerson(await this.accounts.require(nameOrId, { evenSuspended: true }));
  }

  setHost(host: Host, nameOrId: string, isHost: boolean): Promise<Person> {
    return this.act(host, nameOrId, isHost ? 'promote' : 'demote', async (transaction, user) => {
      if (user.isHost === isHost) return false;
      if (!isHost) await this.requireAnotherHost(transaction, host, user.id);
      await this.users.update(user.id, { isHost }, transaction);
      return null;
    });
  }

  rename(host: Host, nameOrId: string, name: string): Promise<Person> {
    return this.act(host, nameOrId, 'rename', async (transaction, user) => {
      await this.accounts.rename(transaction, user.id, name);
      return user.name !== name && user.name;
    });
  }

  setMuted(host: Host, nameOrId: string, muted: boolean, reason?: string): Promise<Person> {
    return this.act(host, nameOrId, muted ? 'mute' : 'unmute', async (transaction, user) => {
      await this.users.update(user.id, { muted }, transaction);
      return user.muted !== muted && (reason ?? null);
    });
  }

  suspend(host: Host, nameOrId: string, reason: string | null): Promise<Person> {
    return this.act(host, nameOrId, 'suspend', async (transaction, { id }) => {
      await this.requireAnotherHost(transaction, host, id);
      await this.users.update(id, { suspended: true, suspensionReason: reason }, transaction);
      await this.tournaments.goOnWithout(transaction, id);
      await this.parting.unseatEverywhere(transaction, id);
      this.hints.send([topic.tokensOf(id)], transaction);
      return reason;
    });
  }

  unsuspend(host: Host, nameOrId: string): Promise<Person> {
    return this.act(host, nameOrId, 'unsuspend', async (transaction, user) => {
      await this.users.update(user.id, { suspended: false, suspensionReason: null }, transaction);
      return user.suspended && null;
    });
  }

  /** A command may take the last host away, since a command can also make another. */
  async requireAnotherHost(transaction: EntityManager, host: Host, userId: string): Promise<void> {
    if (host && (await this.users.holdHosts(transaction)).join() === userId) {
      throw new Problem('last-host', 'This is the last host. Make someone else a host first.');
    }
  }

  /** `change` answers with the detail for the log, or with `false` if it changed nothing. */
  private async act(
    host: Host,
    nameOrId: string,
    action: HostActionKind,
    change: (transaction: EntityManager, user: Person) => Promise<string | null | false>,
  ): Promise<Person> {
    const user = await this.read(nameOrId);
    await this.database.transaction(async (transaction) => {
      const detail = await change(transaction, user);
      if (detail !== false)
        await this.log.record(host, { action, userId: user.id, detail }, transaction);
    });
    return this.read(user.id);
  }
}
