/** The flag's value as a whole number above 0, or the end of the run. */
export function count(flag: string, text: string): number {
  const value = Number(text);
  return Number.isSafeInteger(value) && value > 0 ? value : refuse(flag, 'a whole number above 0');
}

export function oneOf<T extends string>(flag: string, text: string, choices: readonly T[]): T {
  return choices.find((choice) => choice === text) ?? refuse(flag, `one of ${choices.join(', ')}`);
}

export function refuse(flag: string, wanted: string): never {
  console.error(`--${flag} takes ${wanted}.`);
  process.exit(1);
}
