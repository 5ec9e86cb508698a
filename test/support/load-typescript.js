import process from 'node:process';

// So that a failure names the line of the source, not of the compiled code.
process.env.SWC_NODE_SOURCE_MAP_MODE = 'inline';
process.setSourceMapsEnabled(true);

await import('@swc-node/register/esm-register');
