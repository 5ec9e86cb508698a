/** This process's CPU time so far. Other work on the machine counts for little in it. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
