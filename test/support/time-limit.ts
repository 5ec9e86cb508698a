// jest-light-runner ignores `testTimeout`, so a test that hangs would hang the whole run.

import { addEventHandler } from 'jest-circus';

const DEFAULT_MS = 60_000;

addEventHandler((event, { currentDescribeBlock: { children, hooks } }) => {
  if (event.name !== 'add_test' && event.name !== 'add_hook') return;
  const added = (event.name === 'add_test' ? children : hooks).at(-1);
  const { fn, timeout = DEFAULT_MS } = added;
  added.fn = () => {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Took longer than ${timeout} ms.`)), timeout);
    });
    return Promise.race([Promise.resolve().then(fn), late]).finally(() => clearTimeout(timer));
  };
});
