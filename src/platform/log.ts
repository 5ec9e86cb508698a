import { type DestinationStream, type Logger, pino } from 'pino';

export class Log {
  private readonly logger: Logger;

  constructor(level: string, destination?: DestinationStream) {
    this.logger = pino({ level, serializers: { err: withoutData } }, destination);
  }

  error(message: string, error: unknown): void {
    this.logger.error({ err: error }, message);
  }
}

/** A failed query carries its parameters and the row, which may be a deck or a password hash. */
function withoutData(error: NodeJS.ErrnoException): object {
  return { type: error.name, code: error.code, stack: error.stack };
}
