import { Controller, Get, Post, Req, Res, SetMetadata } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { TokensService } from '../accounts/tokens.service.js';
import { TakesForm } from '../platform/http/json-body.js';
import { ROUTE, type RouteOptions } from '../platform/http/route.js';
import { APP_SCOPES } from '../platform/http/scopes.js';
import { Settings } from '../platform/settings.js';
import { PAGES } from '../platform/web/paths.js';
import { ExchangeService } from './exchange.service.js';
import { issuerOf } from './protocol.js';

const FOR_ANY_APP: RouteOptions = { open: true, anonymous: true, needs: [] };

/** These follow OAuth's conventions and not the API's, so the document has them only as a security scheme. */
@ApiExcludeController()
@Controller()
export class OAuthController {
  constructor(
    private readonly exchanges: ExchangeService,
    private readonly tokens: TokensService,
    private readonly settings: Settings,
  ) {}

  /** RFC 8414. */
  @Get('.well-known/oauth-authorization-server')
  @SetMetadata(ROUTE, FOR_ANY_APP)
  describe(@Req() request: FastifyRequest): object {
    const issuer = issuerOf(this.settings, request);
    return {
      issuer,
      authorization_endpoint: issuer + PAGES.consent,
      token_endpoint: `${issuer}/oauth/token`,
      revocation_endpoint: `${issuer}/oauth/revoke`,
      service_documentation: `${issuer}/docs`,
      scopes_supported: APP_SCOPES,
      response_types_supported: ['code'],
      response_modes_supported: ['query'],
      grant_types_supported: ['authorization_code'],
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: ['none'],
      revocation_endpoint_auth_methods_supported: ['none'],
      authorization_response_iss_parameter_supported: true,
    };
  }

  @Post('oauth/token')
  @SetMetadata(ROUTE, FOR_ANY_APP)
  @TakesForm()
  async token(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const { status, body } = await this.exchanges.exchange(request.headers, formOf(request));
    reply.status(status).header('cache-control', 'no-store').send(body);
  }

  /** RFC 7009: an unknown token is no error. */
  @Post('oauth/revoke')
  @SetMetadata(ROUTE, FOR_ANY_APP)
  @TakesForm()
  async revoke(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const token = formOf(request).get('token');
    if (token) await this.tokens.revokeShown(token);
    reply
      .status(token ? 200 : 400)
      .send(
        token ? {} : { error: 'invalid_request', error_description: 'Missing parameter: `token`' },
      );
  }
}

function formOf({ body }: FastifyRequest): URLSearchParams {
  return body instanceof URLSearchParams ? body : new URLSearchParams();
}
