import { AuditService } from '../hosting/audit.service.js';
import type { Report } from '../platform/report.js';
import type { Settings } from '../platform/settings.js';
import { counted } from './counted.js';
import { TerminalReport } from './terminal-report.js';
import { withApplication } from './with-application.js';

export function auditGames(settings: Settings): Promise<void> {
  return reported(
    settings,
    async (service, report) => `Audited ${counted(await service.audit(report), 'game')}`,
  );
}

export function rebuildProjections(settings: Settings): Promise<void> {
  return reported(settings, async (service, report) => {
    const { games, rewritten } = await service.rebuild(report);
    return `Replayed ${counted(games, 'game')}, rewrote the projections of ${rewritten}, and remade the ratings`;
  });
}

async function reported(
  settings: Settings,
  work: (service: AuditService, report: Report) => Promise<string>,
): Promise<void> {
  const report = new TerminalReport();
  const done = await withApplication(settings, (app) =>
    work(app.get(AuditService), report).finally(() => report.end()),
  );
  console.log(`${done}: ${counted(report.faults, 'fault')}.`);
  // Exiting at once could cut off a long list of faults on its way down a pipe.
  if (report.faults > 0) process.exitCode = 1;
}
