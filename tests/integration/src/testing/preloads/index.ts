// Options for `sandbox.launch` that make Node run a script from this folder before the game.

const preloading = (file) => ({ preload: new URL(file, import.meta.url) });

export const FAST_CLOCK = preloading('fast-clock.js');
export const THROW_ON_SIGUSR2 = preloading('throw-on-sigusr2.js');
export const signalAtFirstWrite = (signal) => ({
  ...preloading('signal-at-first-write.js'),
  env: { SIGNAL_TO_SEND: signal },
});
