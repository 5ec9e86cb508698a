import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { CredentialsService } from '../../accounts/credentials.service.js';
import { DAY } from '../../games/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { newSecret } from '../../platform/secrets.js';
import { Settings } from '../../platform/settings.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { allBut, kindsOf } from '../channels/channel.entity.js';
import type { KindsChoice } from '../channels/channels.dto.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { type ChannelKey, ChannelsService, newChannel } from '../channels/channels.service.js';
import { DeliveriesService } from '../delivery/deliveries.service.js';
import { deadLink, MailLinksService } from './mail-links.service.js';
import { type AddressDto, type NewAddress, showAddress } from './mail.dto.js';

const BY_ONE_USER: Limit = { of: 'changes of address', most: 10, seconds: DAY };
const TO_ONE_MAILBOX: Limit = { of: 'verification mails', most: 3, seconds: DAY };

export function requireMail({ smtpUrl }: Settings): void {
  if (smtpUrl === null) throw new Problem('mail-off', 'This server sends no mail. Ask its host.');
}

/** Several users may have one address, so no answer here depends on who else has it. */
@Injectable()
export class AddressesService {
  constructor(
    private readonly repository: ChannelsRepository,
    private readonly credentials: CredentialsService,
    private readonly channels: ChannelsService,
    private readonly deliveries: DeliveriesService,
    private readonly links: MailLinksService,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
  ) {}

  async read(me: Caller): Promise<AddressDto> {
    return showAddress(await this.channels.require(mine(me)));
  }

  async set(me: Caller, { address, password }: NewAddress, ip: string): Promise<AddressDto> {
    requireMail(this.settings);
    await this.credentials.confirm(me, password, ip);
    await this.throttle.enforce(BY_ONE_USER, me.id);
    // Passed over in silence: a refusal would tell that someone else has named this address.
    const mayWrite = (await this.throttle.count(TO_ONE_MAILBOX, mailboxOf(address))) === 0;
    return this.channels.rearrange(me, 'mail', async ([old], transaction) => {
      let channel = old;
      if (channel?.target !== address) {
        const fields = { ...mine(me), target: address, secret: newSecret(), active: false };
        channel = newChannel(fields, old && kindsOf(old));
        await this.repository.remove(mine(me), transaction);
        await this.repository.save(transaction, channel);
      }
      if (mayWrite && !channel.active) {
        await this.deliveries.add({ id: uuid(), kind: 'verify', channel }, transaction);
      }
      return showAddress(channel);
    });
  }

  async choose(me: Caller, choice: KindsChoice): Promise<AddressDto> {
    return showAddress(await this.channels.change(mine(me), choice));
  }

  async remove(me: Caller, password: string, ip: string): Promise<void> {
    await this.credentials.confirm(me, password, ip);
    await this.channels.remove(mine(me));
  }

  async verify(token: string): Promise<void> {
    await this.links.redeem('verify', token, ({ id }, transaction) =>
      this.repository.update({ id }, { active: true }, transaction),
    );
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

/** Many providers deliver a.da+1@ and ada+2@ to one mailbox. */
function mailboxOf(address: string): string {
  return address.replace(/\+.*@/, '@').replaceAll('.', '');
}
