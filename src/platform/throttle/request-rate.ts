import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Settings } from '../settings.js';
import { tooMany } from './throttle.js';

/** One subscriber commonly holds a whole IPv6 /64, so that counts as one address. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Counts every request. In memory, and so per server: a round trip would cost more than it saves. */
@Injectable()
export class RequestRate {
  private readonly users = new RateLimiterMemory({ points: 6000, duration: 60 });
  private readonly addresses = new RateLimiterMemory({ points: 600, duration: 60 });

  constructor(private readonly settings: Settings) {}

  async enforce(userId: string | undefined, address: () => string): Promise<void> {
    if (!this.settings.rateLimit) return;
    const counted = userId
      ? this.users.consume(userId)
      : this.addresses.consume(networkOf(address()));
    await counted.catch((over: unknown) => {
      throw tooMany('requests', Math.ceil((over as RateLimiterRes).msBeforeNext / 1000) || 1);
    });
  }
}
