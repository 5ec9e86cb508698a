import { Controller, Get, Query } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import { UserDto } from '../accounts/accounts.dto.js';
import { type Page, PageOf, PageQuery, slicePage } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { Time } from '../platform/time.js';
import { DirectoryRepository } from './directory.repository.js';

const LATELY_MS = 7 * 86_400_000;

@ApiSchema({ description: 'An account on which a program plays.' })
class ListedBot extends UserDto {
  @ApiProperty({ format: 'date-time', description: 'To the minute.' })
  lastActiveAt!: string;
}

@ApiTags('Invitations')
@Controller('v1/bots')
export class DirectoryController {
  constructor(
    private readonly directory: DirectoryRepository,
    private readonly time: Time,
  ) {}

  @Get()
  @Route('List the bot accounts that were active in the last week', {
    description: 'To challenge one, name it in `invited` as you open a table.',
    heavy: true,
    open: true,
    needs: ['read'],
    answer: PageOf('ListedBot', ListedBot),
  })
  async listBots(@Query() query: PageQuery): Promise<Page<ListedBot>> {
    const bots = await this.directory.activeSince(new Date(this.time.now().getTime() - LATELY_MS));
    return slicePage(
      bots.map(({ id, name, lastActiveAt }) => ({
        id,
        name,
        lastActiveAt: lastActiveAt.toISOString(),
      })),
      query,
    );
  }
}
