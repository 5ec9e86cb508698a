import { Body, Controller, Ip, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../platform/http/route.js';
import { Session, SignUp } from './accounts.dto.js';
import { SignUpService } from './sign-up.service.js';

@ApiTags('Accounts')
@Controller('v1')
export class SignUpController {
  constructor(private readonly admission: SignUpService) {}

  @Post('users')
  @Route('Sign up', {
    heavy: true,
    open: true,
    needs: [],
    body: SignUp,
    answer: Session,
    status: 201,
    problems: ['name-taken', 'sign-up-closed'],
  })
  signUp(@Body() body: SignUp, @Ip() address: string): Promise<Session> {
    return this.admission.signUp(body, address);
  }
}
