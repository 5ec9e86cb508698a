import { Injectable } from '@nestjs/common';
import type { Caller } from '../../accounts/caller.js';
import { CredentialsService } from '../../accounts/credentials.service.js';
import { DAY } from '../../games/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { newSecret } from '../../platform/secrets.js';
import { Settings } from '../../platform/settings.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { allBut, type Channel, kindsOf } from '../channels/channel.entity.js';
import type { KindsChoice } from '../channels/channels.dto.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { type ChannelKey, ChannelsService, newChannel } from '../channels/channels.service.js';
import { ConfirmationsService } from './confirmations.service.js';
import { deadLink, MailLinksService } from './mail-links.service.js';
import { type AddressDto, type NewAddress, showAddress } from './mail.dto.js';

const BY_ONE_USER: Limit = { of: 'changes of address', most: 10, seconds: DAY };

export function requireMail({ smtpUrl }: Settings): void {
  if (smtpUrl === null) throw new Problem('mail-off', 'This server sends no mail. Ask its host.');
}

/**
 * A user has at most one confirmed address, and one that waits to take its place.
 * Several users may have one address, so no answer here depends on who else has it.
 */
@Injectable()
export class AddressesService {
  constructor(
    private readonly repository: ChannelsRepository,
    private readonly credentials: CredentialsService,
    private readonly channels: ChannelsService,
    private readonly confirmations: ConfirmationsService,
    private readonly links: MailLinksService,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
  ) {}

  async read(me: Caller): Promise<AddressDto> {
    const { confirmed, waiting } = split(await this.channels.list(mine(me)));
    if (waiting) return showAddress(waiting, confirmed, await this.confirmations.stateOf(waiting));
    if (confirmed) return showAddress(confirmed, confirmed, null);
    throw new Problem('not-found', 'You have no address.');
  }

  async set(me: Caller, { address, password }: NewAddress, ip: string): Promise<AddressDto> {
    requireMail(this.settings);
    await this.credentials.confirm(me, password, ip);
    await this.throttle.enforce(BY_ONE_USER, me.id);
    const needsNoMail = split(await this.channels.list(mine(me))).confirmed?.target === address;
    // Counted before the transaction, which must not wait for a second connection.
    const allowance = needsNoMail ? 'not-sent' : await this.confirmations.allow(me.id, address);
    return this.channels.rearrange(me, 'mail', async (existing, transaction) => {
      const { confirmed, waiting } = split(existing);
      if (waiting && waiting.target !== address)
        await this.repository.remove({ id: waiting.id }, transaction);
      if (confirmed?.target === address) return showAddress(confirmed, confirmed, null);

      let channel = waiting;
      if (channel?.target !== address) {
        const old = confirmed ?? waiting;
        const fields = { ...mine(me), target: address, secret: newSecret(), active: false };
        channel = newChannel(fields, old && kindsOf(old));
        await this.repository.save(transaction, channel);
      }
      await this.confirmations.ask(transaction, channel, allowance);
      return showAddress(channel, confirmed, allowance);
    });
  }

  async choose(me: Caller, choice: KindsChoice): Promise<AddressDto> {
    await this.channels.change(mine(me), choice);
    return this.read(me);
  }

  async remove(me: Caller, password: string, ip: string): Promise<void> {
    await this.credentials.confirm(me, password, ip);
    await this.channels.remove(mine(me));
  }

  async verify(token: string): Promise<void> {
    await this.links.redeem('verify', token, async ({ id, userId }, transaction) => {
      const all = await this.repository.list({ userId, type: 'mail' }, transaction);
      const old = all.find((channel) => channel.id !== id && channel.active);
      if (old) await this.repository.remove({ id: old.id }, transaction);
      // The old address may have unsubscribed while this one waited.
      const kept = old && { muted: old.muted };
      await this.repository.update({ id }, { active: true, ...kept }, transaction);
    });
  }

  /** The address stays verified, so that it can still reset the password. */
  async unsubscribe(secret: string): Promise<void> {
    if (!(await this.repository.update({ type: 'mail', secret }, { muted: allBut([]) })))
      throw deadLink();
  }
}

function mine(me: Caller): ChannelKey {
  return { userId: me.id, type: 'mail' };
}

function split(channels: Channel[]): Record<'confirmed' | 'waiting', Channel | undefined> {
  return {
    confirmed: channels.find(({ active }) => active),
    waiting: channels.find(({ active }) => !active),
  };
}
