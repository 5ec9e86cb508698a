import {
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  QueryRunnerProviderAlreadyReleasedError,
} from 'typeorm';

export function violates(error: unknown, constraint: string): boolean {
  return (
    error instanceof QueryFailedError &&
    (error.driverError as { constraint?: string }).constraint === constraint
  );
}

export function isDiskFull(error: unknown): boolean {
  return (error as { code?: string }).code === '53100';
}

// SQLSTATE classes: connection exception, read-only, idle too long, deadlock, insufficient resources,
// not accepting connections, operator intervention, I/O error.
const AWAY_CODES =
  /^(08|25006|25P03|40|53|55|57|58|E(CONN|PIPE|TIMEDOUT|NOENT|NOTFOUND|AI_AGAIN|HOSTUNREACH))/;
// node-postgres gives these no code.
const AWAY_MESSAGES =
  /Connection terminated|timeout exceeded when trying|not queryable|read timeout|timeout expired/;

export function databaseIsAway(error: unknown): boolean {
  // TypeORM lets go of a transaction's connection when that is lost between two statements.
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  if (error instanceof QueryRunnerProviderAlreadyReleasedError) return true;
  if (!(error instanceof Error)) return false;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return AWAY_CODES.test(code) || AWAY_MESSAGES.test(message);
}
