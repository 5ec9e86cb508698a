import type { DataSourceOptions } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { PostgresNaming } from './naming.js';

export function connectionOptions(url: string): DataSourceOptions {
  return {
    type: 'postgres',
    url,
    applicationName: 'goat-n-goat',
    connectTimeoutMS: 5000,
    installExtensions: false,
    namingStrategy: new PostgresNaming(),
    migrations: MIGRATIONS,
  };
}
