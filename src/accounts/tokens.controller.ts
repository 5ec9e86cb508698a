import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ById, type Page, PageOf, PageQuery } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Caller, Me } from './caller.js';
import { PersonalTokensService } from './personal-tokens.service.js';
import { StreamTicketsService } from './stream-tickets.service.js';
import { IssuedToken, NewToken, StreamTicket, TokenDto } from './tokens.dto.js';
import { TokensService } from './tokens.service.js';

@ApiTags('Tokens')
@Controller('v1/me')
export class TokensController {
  constructor(
    private readonly tokens: TokensService,
    private readonly personal: PersonalTokensService,
    private readonly tickets: StreamTicketsService,
  ) {}

  @Post('tokens')
  @Route('Make a personal token', {
    body: NewToken,
    answer: IssuedToken,
    status: 201,
    problems: ['quota-reached'],
  })
  createToken(@Me() me: Caller, @Body() body: NewToken): Promise<IssuedToken> {
    return this.personal.create(me, body);
  }

  @Get('tokens')
  @Route('List my tokens, newest first', { answer: PageOf('Token', TokenDto) })
  listTokens(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<TokenDto>> {
    return this.personal.list(me, query);
  }

  @Delete('tokens/:id')
  @Route('Revoke one of my tokens', { problems: ['not-found'] })
  revokeToken(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.tokens.revoke(me, id);
  }

  @Post('stream-tickets')
  @Route('Get a ticket that opens streams for one minute', {
    description: "For a browser's `EventSource`, which cannot send a token.",
    needs: ['read'],
    answer: StreamTicket,
    status: 201,
  })
  createStreamTicket(@Me() me: Caller): StreamTicket {
    return this.tickets.issue(me);
  }
}
