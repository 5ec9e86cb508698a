import { Body, Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { type Caller, Me } from '../accounts/caller.js';
import { Route } from '../platform/http/route.js';
import { PLAYER_SCOPES } from '../platform/http/scopes.js';
import { Settings } from '../platform/settings.js';
import { AppRequest, AuthorizationRequest, Consent, WayBack } from './consent.dto.js';
import { ConsentService } from './consent.service.js';
import { issuerOf } from './protocol.js';

@ApiTags('Tokens')
@Controller('v1/consent')
export class ConsentController {
  constructor(
    private readonly consent: ConsentService,
    private readonly settings: Settings,
  ) {}

  @Post('check')
  @Route('See what an app asks for', {
    description: 'For the consent page. An app itself only sends the player to that page.',
    open: true,
    needs: [],
    body: AuthorizationRequest,
    answer: AppRequest,
  })
  checkAppRequest(
    @Body() { query }: AuthorizationRequest,
    @Req() request: FastifyRequest,
  ): Promise<AppRequest> {
    return this.consent.check(query, issuerOf(this.settings, request));
  }

  @Post()
  @Route('Allow or refuse an app', {
    description: 'For the consent page.',
    needs: PLAYER_SCOPES,
    body: Consent,
    answer: WayBack,
  })
  answerApp(
    @Me() me: Caller,
    @Body() body: Consent,
    @Req() request: FastifyRequest,
  ): Promise<WayBack> {
    return this.consent.answer(me, body, issuerOf(this.settings, request));
  }
}
