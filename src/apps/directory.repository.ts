import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { UserDto } from '../accounts/accounts.dto.js';

// A bot that waits on a stream has its token checked at each heartbeat, so it counts as active.
const ACTIVE = `
  SELECT u.id, u.name, max(last_used_at) AS "lastActiveAt" FROM users u JOIN tokens ON user_id = u.id
  WHERE is_bot AND NOT suspended AND last_used_at > $1
  GROUP BY u.id ORDER BY date_trunc('hour', max(last_used_at)) DESC, name_key LIMIT 1000`;

@Injectable()
export class DirectoryRepository {
  constructor(private readonly database: DataSource) {}

  activeSince(time: Date): Promise<(UserDto & { lastActiveAt: Date })[]> {
    return this.database.query(ACTIVE, [time]);
  }
}
