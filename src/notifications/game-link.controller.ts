import { Controller, Get, Param, Redirect, SetMetadata } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { ById } from '../platform/http/pages.js';
import { ROUTE } from '../platform/http/route.js';

/** Where a notice's link leads. The redirect is temporary, so that a web client can take the path. */
@ApiExcludeController()
@Controller('games')
export class GameLinkController {
  @Get(':id')
  @SetMetadata(ROUTE, { open: true, needs: [] })
  @Redirect()
  openGame(@Param() { id }: ById): { url: string } {
    // Relative, since PUBLIC_URL may have a path.
    return { url: `../v1/games/${id}` };
  }
}
